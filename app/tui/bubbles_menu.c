/* The menu for a new game of Bubble Breaker. */
#include "common/presets.h"
#include "tui/bubbles.h"

#include <string.h>

typedef enum { START, GAME, ROWS, COLUMNS, COLOURS, CLEARABLE, ITEM_COUNT } item;

enum { MENU_WIDTH = 52, VALUE_INDENT = 14, VALUE_WIDTH = 18 };

static int32_t line_of(item which) {
    return (LINES - 10) / 2 + (int32_t)which + (which > START);
}

static void fill_in_usual(dew_deal_options *deal) {
    if (!deal->rules) deal->rules = dew_rules_at(0);
    const dew_usual_deal usual = dew_rules_usual_deal(deal->rules);
    if (deal->rows == 0) deal->rows = usual.rows;
    if (deal->cols == 0) deal->cols = usual.cols;
    if (deal->colours == 0) deal->colours = usual.colours;
}

static int32_t preset_of(const dew_deal_options *deal) {
    return find_preset(deal->rules, deal->rows, deal->cols, deal->colours);
}

static void change_game(dew_deal_options *deal, int32_t step) {
    int32_t count = 1;
    while (preset_at(count)) count++;
    const preset *const next = preset_at((preset_of(deal) + count + step) % count);
    deal->rules = dew_rules_named(next->rules);
    deal->rows = next->rows;
    deal->cols = next->cols;
    deal->colours = next->colours;
}

static void put_sentence(int32_t y, int32_t x, const char *sentence) {
    int32_t length = (int32_t)strlen(sentence);
    while (length > MENU_WIDTH - 2 || (sentence[length] != ' ' && sentence[length] != '\0'))
        length--;
    put(y, x, FAINT, "%.*s", length, sentence);
    if (sentence[length] != '\0') put(y + 1, x, FAINT, "%s", sentence + length + 1);
}

static void adjust(dew_deal_options *deal, item which, int32_t step) {
    switch (which) {
    case GAME: change_game(deal, step); break;
    case ROWS: deal->rows = MAX(2, MIN(deal->rows + step, DEW_SOLVER_MAX_SIDE)); break;
    case COLUMNS: deal->cols = MAX(2, MIN(deal->cols + step, DEW_SOLVER_MAX_SIDE)); break;
    case COLOURS: deal->colours = MAX(2, MIN(deal->colours + step, DEW_SOLVER_MAX_COLOURS)); break;
    case CLEARABLE: deal->clearable = !deal->clearable; break;
    default: break;
    }
}

static void draw_menu(const dew_deal_options *deal, item chosen) {
    static const char *const NAMES[] = {"New game", "Game",    "Rows",
                                        "Columns",  "Colours", "Clearable"};
    static const key_help KEYS[] = {{"arrows", "choose"}, {"Enter", "play"}, {"Esc", "back"}, {0}};
    const int32_t numbers[ITEM_COUNT] = {
        [ROWS] = deal->rows, [COLUMNS] = deal->cols, [COLOURS] = deal->colours};
    const int32_t x = (COLS - MENU_WIDTH) / 2;
    erase();
    put(line_of(START) - 2, x + 2, ACCENT, "Bubble Breaker");
    for (item which = START; which < ITEM_COUNT; which++) {
        const int32_t y = line_of(which);
        const style look = which == chosen ? CHOSEN : which == START ? STRONG : PLAIN;
        char value[VALUE_WIDTH + 1];
        put(y, x, look, "%c %-*s", which == chosen ? '>' : ' ', MENU_WIDTH - 2, NAMES[which]);
        if (which == START) continue;
        snprintf(value, sizeof value, "%d", numbers[which]);
        const char *shown = value;
        if (which == GAME) shown = preset_at(preset_of(deal))->title;
        if (which == CLEARABLE) shown = deal->clearable ? "for certain" : "by luck";
        put(y, x + VALUE_INDENT, look, "< %-*s >", VALUE_WIDTH, shown);
    }
    put_sentence(line_of(ITEM_COUNT) + 1, x + 2, preset_at(preset_of(deal))->sentence);
    put_keys(KEYS);
    put_notice();
}

bool choose_new_game(dew_deal_options *deal) {
    item chosen = START;
    fill_in_usual(deal);
    for (;;) {
        draw_menu(deal, chosen);
        const input in = next_input(FOREVER);
        const bool is_on_left = in.x <= (COLS - MENU_WIDTH) / 2 + VALUE_INDENT + 1;
        if (in.key != NO_KEY && in.key != HOVER) dismiss_notice();
        for (item which = START; (in.key == HOVER || in.key == CLICK) && which < ITEM_COUNT;
             which++) {
            if (line_of(which) != in.y) continue;
            chosen = which;
            if (in.key == CLICK && which == START) return true;
            if (in.key == CLICK) adjust(deal, which, is_on_left ? -1 : 1);
        }
        switch (in.key) {
        case QUIT:
        case ESCAPE: return false;
        case ' ':
        case 'n': return true;
        case '?': show_bubbles_help(deal->rules); break;
        case KEY_UP: chosen = chosen == START ? ITEM_COUNT - 1 : chosen - 1; break;
        case KEY_DOWN: chosen = chosen == ITEM_COUNT - 1 ? START : chosen + 1; break;
        case KEY_LEFT: adjust(deal, chosen, -1); break;
        case KEY_RIGHT: adjust(deal, chosen, 1); break;
        default: break;
        }
    }
}
