#ifndef FUZZ_H
#define FUZZ_H

#include "bubbles/board.h"
#include "bubbles/board_set.h"
#include "forest/file.h"
#include "forest/map.h"

#include <dewdrop/dewdrop.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : (dprintf(2, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* A refusal must have a message, which is safe to show. */
static inline bool is_read(dew_status status, const dew_error *error) {
    if (status == DEW_OK) return true;
    REQUIRE(status != DEW_INTERNAL && error->line >= 0 && *error->message);
    for (const char *at = error->message; *at; at++)
        REQUIRE(*at == '\t' || (*at >= ' ' && *at <= '~'));
    return false;
}

/* What we write reads back the same. */
static inline void require_round_trip(const dew_game *game) {
    char *first, *second;
    dew_game *again;
    REQUIRE(dew_game_write(game, &first, NULL) == DEW_OK);
    REQUIRE(dew_game_read(first, strlen(first), NULL, &again, NULL) == DEW_OK);
    REQUIRE(dew_game_write(again, &second, NULL) == DEW_OK);
    REQUIRE(strcmp(first, second) == 0 && dew_game_score(game) == dew_game_score(again));
    dew_free(first);
    dew_free(second);
    dew_game_free(again);
}

#endif
