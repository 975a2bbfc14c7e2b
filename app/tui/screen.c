#include "tui/screen.h"

#include "system/system.h"

#include <langinfo.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { LEAST_COLS = 56, LEAST_LINES = 14, LONGEST_TEXT = 512, USUAL = -1 };

typedef struct {
    int16_t ink, paper;
} colour_pair;

static const struct {
    attr_t in_colour, in_monochrome;
    colour_pair of_256, of_8;
} STYLES[STYLE_COUNT] = {
    [PLAIN] = {0, 0, {USUAL, USUAL}, {USUAL, USUAL}},
    [FAINT] = {0, A_DIM, {244, USUAL}, {USUAL, USUAL}},
    [STRONG] = {A_BOLD, A_BOLD, {USUAL, USUAL}, {USUAL, USUAL}},
    [ACCENT] = {A_BOLD, A_BOLD, {37, USUAL}, {COLOR_CYAN, USUAL}},
    [WARNING] = {A_BOLD, A_BOLD, {202, USUAL}, {COLOR_RED, USUAL}},
    [CHOSEN] = {0, A_REVERSE, {16, 44}, {COLOR_BLACK, COLOR_CYAN}},
    [TREE] = {0, A_BOLD, {77, 22}, {COLOR_BLACK, COLOR_GREEN}},
    [REMEMBERED_TREE] = {0, A_DIM, {71, 235}, {COLOR_GREEN, USUAL}},
    [GROUND] = {0, 0, {144, 187}, {USUAL, USUAL}},
    [REMEMBERED_GROUND] = {0, A_DIM, {222, 241}, {COLOR_BLUE, USUAL}},
    [TRAIL] = {0, 0, {130, 187}, {COLOR_YELLOW, USUAL}},
    [ROUTE] = {A_BOLD, A_BOLD, {25, 153}, {COLOR_CYAN, USUAL}},
    [BOTANIST] = {A_BOLD, A_REVERSE, {231, 166}, {COLOR_WHITE, COLOR_RED}},
    [FLOWER] = {A_BOLD, A_REVERSE, {231, 162}, {COLOR_WHITE, COLOR_MAGENTA}},
    [WATER] = {0, 0, {39, USUAL}, {COLOR_CYAN, USUAL}},
    [LIT] = {0, A_REVERSE, {16, 231}, {COLOR_BLACK, COLOR_WHITE}},
    {0, 0, {16, 211}, {COLOR_MAGENTA, USUAL}},
    {0, 0, {16, 216}, {COLOR_RED, USUAL}},
    {0, 0, {16, 222}, {COLOR_YELLOW, USUAL}},
    {0, 0, {16, 229}, {COLOR_YELLOW, USUAL}},
    {0, 0, {16, 157}, {COLOR_CYAN, USUAL}},
    {0, 0, {16, 158}, {COLOR_CYAN, USUAL}},
    {0, 0, {16, 153}, {COLOR_BLUE, USUAL}},
    {0, 0, {16, 111}, {COLOR_BLUE, USUAL}},
    {0, 0, {17, 33}, {COLOR_WHITE, COLOR_BLUE}},
    {0, 0, {22, 71}, {COLOR_BLACK, COLOR_GREEN}},
    {0, 0, {52, 167}, {COLOR_WHITE, COLOR_RED}},
    {0, 0, {54, 141}, {COLOR_WHITE, COLOR_MAGENTA}},
    {0, 0, {94, 221}, {COLOR_BLACK, COLOR_YELLOW}},
    {0, 0, {88, 208}, {COLOR_YELLOW, COLOR_BLACK}},
    {0, 0, {23, 80}, {COLOR_BLACK, COLOR_CYAN}},
    {0, 0, {89, 218}, {COLOR_MAGENTA, COLOR_BLACK}},
    {0, 0, {234, 246}, {COLOR_WHITE, COLOR_BLACK}},
};

static bool is_in_colour, is_utf8;
static char notice[LONGEST_TEXT], saving_trouble[LONGEST_TEXT];

void open_screen(void) {
    open_terminal();
    is_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    is_in_colour =
        is_colour_welcome() && has_colors() && start_color() == OK && use_default_colors() == OK;
    for (int16_t look = 1; is_in_colour && look < STYLE_COUNT; look++) {
        const colour_pair pair = COLORS >= 256 ? STYLES[look].of_256 : STYLES[look].of_8;
        init_pair(look, pair.ink, pair.paper);
    }
}

bool has_colour(void) {
    return is_in_colour;
}

const char *glyph(const char *fancy, const char *ascii) {
    return is_utf8 ? fancy : ascii;
}

int32_t put(int32_t y, int32_t x, style look, const char *format, ...) {
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    attrset(is_in_colour ? COLOR_PAIR(look) | STYLES[look].in_colour : STYLES[look].in_monochrome);
    mbstate_t state = {0};
    for (const char *at = text; *at && x < COLS;) {
        wchar_t character;
        const size_t length = mbrtowc(&character, at, strlen(at), &state);
        const bool is_sound = length <= MB_CUR_MAX && wcwidth(character) > 0;
        if (!is_sound) {
            character = '?';
            state = (mbstate_t){0};
        }
        mvaddnwstr(y, x, &character, 1);
        at += is_sound ? length : 1;
        x += wcwidth(character);
    }
    return x;
}

static int32_t width_of(const char *text) {
    const size_t count = mbstowcs(NULL, text, 0);
    return (int32_t)(count == (size_t)-1 ? strlen(text) : count);
}

void put_centred(int32_t y, style look, const char *text) {
    put(y, MAX(0, (COLS - width_of(text)) / 2), look, "%s", text);
}

static int32_t put_key(int32_t x, const key_help *help) {
    return put(LINES - 1, put(LINES - 1, x, ACCENT, "%s", help->key), PLAIN, " %s  ", help->action);
}

void put_keys(const key_help keys[]) {
    const int32_t room = COLS - width_of("? help  q quit");
    int32_t x = 1;
    for (; keys->key && x + width_of(keys->key) + width_of(keys->action) + 3 <= room; keys++)
        x = put_key(x, keys);
    put_key(put_key(x, &(key_help){"?", "help"}), &(key_help){"q", "quit"});
}

void show_help(const char *title, const char *const texts[], const key_help keys[]) {
    for (int32_t key = NO_KEY; key == NO_KEY || key == HOVER; key = next_input(FOREVER).key) {
        const int32_t x = MAX(1, (COLS - 56) / 2);
        int32_t y = 0;
        erase();
        /* In a low window, the keys matter most. */
        if (LINES >= 22) {
            put(1, x, ACCENT, "%s", title);
            for (y = 3; texts[y - 3]; y++) put(y, x, PLAIN, "%s", texts[y - 3]);
        }
        for (const key_help *help = keys; help->key; help++) {
            put(++y, x, ACCENT, "%s", help->key);
            put(y, x + 14, PLAIN, "%s", help->action);
        }
        put(LINES - 1, x, FAINT, "Any key goes back.");
    }
}

void notify(const char *format, ...) {
    char news[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(news, sizeof news, format, arguments);
    va_end(arguments);
    if (strstr(notice, news)) return;
    if (*notice != '\0') strncat(notice, " ", sizeof notice - strlen(notice) - 1);
    strncat(notice, news, sizeof notice - strlen(notice) - 1);
}

void dismiss_notice(void) {
    *notice = '\0';
}

void set_saving_trouble(const char *why) {
    snprintf(saving_trouble, sizeof saving_trouble, "%s", why);
}

/* Just above the keys, on as many lines as it needs. */
static void put_warning(const char *text) {
    const int32_t width = COLS - 2;
    const int32_t lines = ((int32_t)strlen(text) + width - 1) / width;
    for (int32_t i = 0; i < lines; i++)
        put(LINES - 1 - lines + i, 0, WARNING, " %-*.*s ", width, width,
            text + (ptrdiff_t)i * width);
}

/* The trouble goes under the heading, since it must not hide the status line for a whole game. */
void put_notice(void) {
    put_warning(notice);
    if (*saving_trouble != '\0') put(1, 1, WARNING, "Not saving: %s ", saving_trouble);
}

bool confirm(int32_t key, const char *warning) {
    int32_t answer = NO_KEY;
    while (answer == NO_KEY || answer == HOVER) {
        put_warning(warning);
        put(LINES - 1, 0, PLAIN, " %-*s", COLS, "");
        put_key(put_key(1, &(key_help){(char[]){(char)key, 0}, "go ahead"}),
                &(key_help){"any other key", "go back"});
        answer = read_input(FOREVER).key;
    }
    return answer == key;
}

input next_input(double seconds) {
    const bool fits = COLS >= LEAST_COLS && LINES >= LEAST_LINES;
    if (!fits) {
        erase();
        put(0, 0, WARNING, "Window too small");
        put(1, 0, PLAIN, "It needs %d x %d.", LEAST_COLS, LEAST_LINES);
    }
    const input in = read_input(seconds);
    if (in.key != 'q') return fits || in.key == QUIT ? in : (input){.key = NO_KEY};
    if (*saving_trouble != '\0' && !confirm('q', "This game is not saved, so quitting loses it."))
        return (input){.key = NO_KEY};
    begin_quitting();
    return (input){.key = QUIT};
}
