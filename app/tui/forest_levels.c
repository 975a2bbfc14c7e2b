/* The screen that lists the levels with their stars. */
#include "system/system.h"
#include "tui/forest.h"

enum { TOP = 4, WIDTH = 40 };

typedef struct {
    int32_t stars[DEW_MAX_LEVEL + 1];
    int32_t reached, chosen, first;
} level_list;

static int32_t room(void) {
    return LINES - TOP - 3;
}

static void draw(level_list *list) {
    static const key_help KEYS[] = {{"Enter", "play"}, {"n", "new map"}, {"Esc", "back"}, {0}};
    const int32_t x = (COLS - WIDTH) / 2;
    list->first = MAX(MIN(list->first, list->chosen), list->chosen - room() + 1);
    erase();
    put(2, x + 2, ACCENT, "Choose a level");
    for (int32_t level = list->first; level <= MIN(list->reached, list->first + room() - 1);
         level++) {
        const bool is_chosen = level == list->chosen;
        put(TOP + level - list->first, x, is_chosen ? CHOSEN : PLAIN, "%c Level %-*d%s  ",
            is_chosen ? '>' : ' ', WIDTH - 13, level, stars_of(list->stars[level]));
    }
    put_centred(LINES - 2, FAINT, "Win the last level to reach the next.");
    put_keys(KEYS);
    put_notice();
}

dew_expedition *choose_level(dew_shelf *shelf, uint64_t *seed) {
    level_list list = {.first = 1};
    dew_expedition *chosen = NULL;
    list.chosen = list.reached = dew_expedition_levels(shelf, list.stars);
    while (!chosen) {
        draw(&list);
        input in = next_input(FOREVER);
        dew_error error;
        const int32_t line = in.y - TOP;
        if ((in.key == HOVER || in.key == CLICK) && line >= 0 && line < room() &&
            list.first + line <= list.reached) {
            list.chosen = list.first + line;
            if (in.key == CLICK) in.key = ' ';
        }
        switch (in.key) {
        case QUIT:
        case ESCAPE: return NULL;
        case KEY_UP: list.chosen = MAX(list.chosen - 1, 1); break;
        case KEY_DOWN: list.chosen = MIN(list.chosen + 1, list.reached); break;
        case ' ':
            insist(dew_expedition_go_to_level(shelf, list.chosen, &chosen, &error), "dewdrop",
                   &error);
            break;
        case 'n':
            insist(dew_expedition_at_level(shelf, (*seed)++ & INT64_MAX, list.chosen, DEW_AFRESH,
                                           &chosen, &error),
                   "dewdrop", &error);
            break;
        case '?': show_forest_help(); break;
        default: break;
        }
    }
    return chosen;
}
