/* Stands in for the commands whose library was missing when this was built. */
#include "cli/command.h"

#define LEFT_OUT(command, word, library)                                                           \
    const cli_command command = {word, .summary = "(left out: it needs " library ")",              \
                                 .lacks = (library)}

#ifndef HAS_NCURSES
LEFT_OUT(BUBBLES_PLAY, "play", "ncursesw");
LEFT_OUT(FOREST_PLAY, "play", "ncursesw");
#endif

#ifndef HAS_CAIRO
LEFT_OUT(BUBBLES_DRAW, "draw", "cairo");
LEFT_OUT(FOREST_DRAW, "draw", "cairo");
#endif
