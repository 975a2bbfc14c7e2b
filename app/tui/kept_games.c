#include "tui/kept_games.h"

#include "tui/screen.h"

#include <time.h>

enum { TOP = 4, WIDEST = 76, WHEN_WIDTH = 13, PROGRESS_WIDTH = 30 };

typedef struct {
    dew_shelf *shelf;
    int32_t count, chosen, first;
    bool is_deleting;
} listing;

static int32_t room(void) {
    return LINES - TOP - 3;
}

static phrase describe_time(int64_t milliseconds) {
    const time_t moment = (time_t)(milliseconds / 1000);
    struct tm local;
    phrase when = {""};
    if (moment > 0 && localtime_r(&moment, &local))
        strftime(when.text, sizeof when.text, "%d %b %H:%M", &local);
    return when;
}

static void draw(listing *l, const char *heading) {
    static const key_help KEYS[] = {
        {"Enter", "resume"}, {"n", "new game"}, {"d", "delete"}, {"Esc", "back"}, {0}};
    const int32_t width = MIN(COLS - 2, WIDEST);
    const int32_t x = (COLS - width) / 2;
    const int32_t when_at = width == WIDEST ? width - WHEN_WIDTH : width;
    l->first = MAX(MIN(l->first, l->chosen), l->chosen - room() + 1);
    erase();
    put(0, x + 2, ACCENT, "%s", heading);
    put(2, x + 2, FAINT, l->count == 0 ? "No game is kept." : "Resume a game. %s kept.",
        say("%s %s", counted(l->count, "game").text, l->count == 1 ? "is" : "are").text);
    for (int32_t i = l->first; i < MIN(l->count, l->first + room()); i++) {
        const dew_kept_game *const game = dew_shelf_game(l->shelf, i);
        const int32_t y = TOP + i - l->first;
        const style look = i == l->chosen ? CHOSEN : PLAIN;
        put(y, x, look, "%c %s", i == l->chosen ? '>' : ' ', name_kept_game(game).text);
        clrtoeol();
        const int32_t name_end = MIN(getcurx(stdscr), x + when_at - PROGRESS_WIDTH - 1);
        put(y, name_end, look, "%*s", x + width - name_end, "");
        clrtoeol();
        put(y, x + when_at - PROGRESS_WIDTH, look, "%.*s", PROGRESS_WIDTH,
            describe_progress(game).text);
        if (when_at < width)
            put(y, x + when_at, i == l->chosen ? CHOSEN : FAINT, "%s",
                describe_time(game->time).text);
    }
    if (l->first + room() < l->count)
        put(TOP + room(), x + 2, FAINT, "and %d more", l->count - l->first - room());
    if (l->is_deleting)
        put_centred(LINES - 2, WARNING,
                    "Delete it for good? y deletes it, and any other key keeps it.");
    put_keys(KEYS);
    put_notice();
}

static void show_help_for_list(void) {
    static const char *const TEXTS[] = {"Every game is kept until you delete it, finished or not.",
                                        NULL};
    static const key_help KEYS[] = {{"arrows", "choose a game"},
                                    {"Enter", "resume it; or click it"},
                                    {"d", "delete it"},
                                    {"n", "new game"},
                                    {0}};
    show_help("Kept games", TEXTS, KEYS);
}

shelf_choice choose_kept_game(dew_shelf *shelf, int32_t (*list)(dew_shelf *), const char *heading,
                              phrase *name) {
    listing l = {shelf, .count = list(shelf)};
    for (;;) {
        l.chosen = MAX(0, MIN(l.chosen, l.count - 1));
        draw(&l, heading);
        const input in = next_input(FOREVER);
        const bool is_on_game = (in.key == HOVER || in.key == CLICK) && in.y >= TOP &&
                                in.y - TOP < MIN(room(), l.count - l.first);
        if (in.key == QUIT) return GO_BACK;
        if (is_on_game && !l.is_deleting) l.chosen = l.first + in.y - TOP;
        if (in.key == NO_KEY || in.key == HOVER) continue;
        dismiss_notice();
        if (l.count > 0) *name = say("%s", dew_shelf_game(shelf, l.chosen)->name);
        if (l.is_deleting) {
            if (in.key == 'y') dew_shelf_delete(shelf, name->text);
            l.count = list(shelf);
            l.is_deleting = false;
            continue;
        }
        switch (is_on_game ? ' ' : in.key) {
        case ESCAPE: return GO_BACK;
        case 'n': return START_NEW;
        case ' ': return l.count > 0 ? RESUME_KEPT : START_NEW;
        case 'd':
        case KEY_DC: l.is_deleting = l.count > 0; break;
        case KEY_UP: l.chosen--; break;
        case KEY_DOWN: l.chosen++; break;
        case '?': show_help_for_list(); break;
        default: break;
        }
    }
}
