/* Stands in for the commands whose library was missing when this was built. */
#include "cli/command.h"

#define MISSING(command, word, library)                                                            \
    const cli_command command = {word, .summary = "(left out: it needs " library ")",              \
                                 .lacks = (library)}

#ifndef HAS_NCURSES
MISSING(BUBBLES_PLAY, "play", "ncursesw");
MISSING(FOREST_PLAY, "play", "ncursesw");
#endif

#ifndef HAS_CAIRO
MISSING(BUBBLES_DRAW, "draw", "cairo");
MISSING(FOREST_DRAW, "draw", "cairo");
#endif
