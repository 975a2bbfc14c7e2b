/* Taking the terminal, reading keys from it, and giving it back. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include "common/buffer.h"

#include <curses.h>

/* Besides characters and ncurses' KEY_ codes. hjkl come as the arrows, Enter as a space, and Q and
 * Ctrl+D as q. */
enum { ESCAPE = 27, NO_KEY = KEY_MAX + 1, QUIT, HOVER, CLICK };

typedef struct {
    int32_t key;
    int32_t y, x; /* of a HOVER or CLICK */
} input;

#define FOREVER 1e9

void open_terminal(void);
/* If a signal ended the game, this then ends the program as that signal would. */
void close_terminal(void);

/* Shows what was drawn, and waits. NO_KEY after that long, or when a redraw is needed.
 * It gives QUIT after a signal or begin_quitting, and from then on, so that every screen in turn
 * can return. */
input read_input(double seconds);
void begin_quitting(void);

bool is_arrow(int32_t key, dew_direction *way);

#endif
