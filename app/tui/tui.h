/* The full-screen games. Each returns when the player leaves, with the terminal given back. */
#ifndef TUI_H
#define TUI_H

#include "common/buffer.h"

typedef struct {
    const dew_game *game; /* to open, or NULL */
    const char *title;
    dew_deal_options deal; /* for new games */
    bool is_dealt;         /* start with one; otherwise, and with no game, at a menu */
} bubbles_request;
void play_bubbles(const bubbles_request *request);

enum { NO_WALKER = -1 };

typedef struct {
    const char *title;     /* of a file, or NULL */
    const dew_forest *map; /* from that file, where options have changed it */
    const void *bytes;     /* otherwise, the file itself */
    size_t size;
    uint64_t seed;
    int32_t level;  /* to start at; 0 first offers the kept games */
    int32_t walker; /* to watch first, or NO_WALKER */
} forest_request;
void play_forest(const forest_request *request);

#endif
