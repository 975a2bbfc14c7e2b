/* What every screen is drawn with. The top line is a heading, and the last two are a status line
 * and the keys. */
#ifndef SCREEN_H
#define SCREEN_H

#include "tui/terminal.h"

#include <dewdrop/solve.h>

enum { SCENT_STYLES = 8 };

typedef enum {
    PLAIN,
    FAINT,
    STRONG,
    ACCENT,
    WARNING,
    CHOSEN,
    TREE,
    REMEMBERED_TREE,
    GROUND,
    REMEMBERED_GROUND,
    TRAIL,
    ROUTE,
    BOTANIST,
    FLOWER,
    WATER,
    LIT,
    FIRST_SCENT,
    FIRST_BUBBLE = FIRST_SCENT + SCENT_STYLES,
    STYLE_COUNT = FIRST_BUBBLE + DEW_SOLVER_MAX_COLOURS
} style;

/* Opens the terminal, and prepares the styles. */
void open_screen(void);
/* As read_input, but a window that is too small is covered, and takes no keys but q. That one
 * comes as QUIT, after a warning if the game is not saved. */
input next_input(double seconds);

bool has_colour(void);
/* The first in a UTF-8 locale, and otherwise the second. */
const char *glyph(const char *fancy, const char *ascii);

/* Cuts the text at the window's edge, and returns the column after it. */
int32_t put(int32_t y, int32_t x, style look, const char *format, ...) PRINTF_LIKE(4);
void put_centred(int32_t y, style look, const char *text);

typedef struct {
    const char *key, *action;
} key_help;

/* The list ends with a NULL key. Help and quit are added. */
void put_keys(const key_help keys[]);
/* Waits for a key. The texts end with NULL too. */
void show_help(const char *title, const char *const texts[], const key_help keys[]);

/* Adds to the message that stays on the status line until it is dismissed. */
void notify(const char *format, ...) PRINTF_LIKE(1);
void dismiss_notice(void);
/* Why the game is not being saved, or "". It stands on the screen until it is replaced. */
void set_saving_trouble(const char *why);
/* Over whatever is there. */
void put_notice(void);
/* Shows the warning over the screen, and returns whether the next key is `key`. */
bool confirm(int32_t key, const char *warning);

#endif
