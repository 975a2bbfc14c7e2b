/* The menu for a new game of Bubble Breaker. */
#include "bubbles/rules.h"
#include "tui/bubbles.h"

#include <inttypes.h>

typedef enum { RESUME, START, RULES, ROWS, COLUMNS, COLOURS, CLEARABLE, ITEM_COUNT } item;

enum { MENU_WIDTH = 44, VALUE_INDENT = 14, VALUE_WIDTH = 18 };

static int32_t line_of(item which) {
    return (LINES - 10) / 2 + (int32_t)which + (which > START);
}

static void fill_in_usual(dew_deal_options *deal) {
    if (!deal->rules) deal->rules = dew_rules_at(0);
    if (deal->rows == 0) deal->rows = deal->rules->usual_rows;
    if (deal->cols == 0) deal->cols = deal->rules->usual_cols;
    if (deal->colours == 0) deal->colours = deal->rules->usual_colours;
}

static void change_rules(dew_deal_options *deal, int32_t step) {
    int32_t count = 0;
    int32_t index = 0;
    for (; dew_rules_at(count); count++) index = dew_rules_at(count) == deal->rules ? count : index;
    if (deal->rows == deal->rules->usual_rows && deal->cols == deal->rules->usual_cols)
        deal->rows = deal->cols = 0;
    deal->rules = dew_rules_at(count > 0 ? (index + count + step) % count : 0);
    fill_in_usual(deal);
}

static void adjust(dew_deal_options *deal, item which, int32_t step) {
    switch (which) {
    case RULES: change_rules(deal, step); break;
    case ROWS: deal->rows = DEW_MAX(2, DEW_MIN(deal->rows + step, DEW_SOLVER_MAX_SIDE)); break;
    case COLUMNS: deal->cols = DEW_MAX(2, DEW_MIN(deal->cols + step, DEW_SOLVER_MAX_SIDE)); break;
    case COLOURS:
        deal->colours = DEW_MAX(2, DEW_MIN(deal->colours + step, DEW_SOLVER_MAX_COLOURS));
        break;
    case CLEARABLE: deal->clearable = !deal->clearable; break;
    default: break;
    }
}

static void draw_menu(const dew_deal_options *deal, const dew_game *in_hand, item chosen) {
    static const char *const NAMES[] = {"Resume",  "New game", "Rules",    "Rows",
                                        "Columns", "Colours",  "Clearable"};
    static const key_help KEYS[] = {{"arrows", "choose"}, {"Enter", "play"}, {0}};
    const int32_t numbers[ITEM_COUNT] = {
        [ROWS] = deal->rows, [COLUMNS] = deal->cols, [COLOURS] = deal->colours};
    const int32_t x = (COLS - MENU_WIDTH) / 2;
    erase();
    put(line_of(RESUME) - 2, x + 2, ACCENT, "Bubble Breaker");
    for (item which = in_hand ? RESUME : START; which < ITEM_COUNT; which++) {
        const int32_t y = line_of(which);
        const style look = which == chosen ? CHOSEN : which <= START ? STRONG : PLAIN;
        char value[VALUE_WIDTH + 1];
        put(y, x, look, "%c %-*s", which == chosen ? '>' : ' ', MENU_WIDTH - 2, NAMES[which]);
        if (which == RESUME) {
            put(y, x + VALUE_INDENT, which == chosen ? CHOSEN : FAINT, "score %" PRId64 ", %d left",
                dew_game_score(in_hand), dew_game_bubbles_left(in_hand));
        }
        if (which <= START) continue;
        snprintf(value, sizeof value, "%d", numbers[which]);
        put(y, x + VALUE_INDENT, look, "< %-*s >", VALUE_WIDTH,
            which == RULES       ? deal->rules->name
            : which != CLEARABLE ? value
            : deal->clearable    ? "for certain"
                                 : "by luck");
    }
    put(line_of(ITEM_COUNT) + 1, x + 2, FAINT, "%s", deal->rules->summary);
    put_keys(KEYS);
    put_notice();
}

bool choose_new_game(dew_deal_options *deal, const dew_game *in_hand) {
    const item first = in_hand ? RESUME : START;
    item chosen = first;
    fill_in_usual(deal);
    for (;;) {
        draw_menu(deal, in_hand, chosen);
        const input in = next_input(FOREVER);
        const bool is_on_left = in.x <= (COLS - MENU_WIDTH) / 2 + VALUE_INDENT + 1;
        if (in.key != NO_KEY && in.key != HOVER) dismiss_notice();
        for (item which = first; (in.key == HOVER || in.key == CLICK) && which < ITEM_COUNT;
             which++) {
            if (line_of(which) != in.y) continue;
            chosen = which;
            if (in.key == CLICK && which <= START) return which == START;
            if (in.key == CLICK) adjust(deal, which, is_on_left ? -1 : 1);
        }
        switch (in.key) {
        case QUIT: return false;
        case ESCAPE:
            if (in_hand) return false;
            break;
        case ' ': return chosen != RESUME;
        case 'n': return true;
        case '?': show_bubbles_help(); break;
        case KEY_UP: chosen = chosen == first ? ITEM_COUNT - 1 : chosen - 1; break;
        case KEY_DOWN: chosen = chosen == ITEM_COUNT - 1 ? first : chosen + 1; break;
        case KEY_LEFT: adjust(deal, chosen, -1); break;
        case KEY_RIGHT: adjust(deal, chosen, 1); break;
        default: break;
        }
    }
}
