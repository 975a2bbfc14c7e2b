/* The page's way into the library. Text comes in through `web_input`, and each entry returns JSON
 * that is good until the next call. engine.ts has the shapes of the replies. */
#ifndef ENTRIES_H
#define ENTRIES_H

#include "base/writer.h"

#ifdef __wasm__
#define ENTRY(name) __attribute__((export_name(#name))) const char *name
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) double name
#else
#define ENTRY(name) const char *name
#define FROM_PAGE(name) double name
#endif

/* Room for the next call's input. NULL without memory. */
ENTRY(web_input)(size_t size);

ENTRY(bubbles_rules)(void);
/* The input is the name of the rules. */
ENTRY(bubbles_deal)
(uint64_t seed, int32_t rows, int32_t cols, int32_t colours, bool clearable, int32_t id);
/* `number` counts from 1, and is 0 where none was chosen. */
ENTRY(bubbles_open)(int32_t number, int32_t id);
ENTRY(bubbles_resume)(void);
ENTRY(bubbles_play)(int32_t row, int32_t col);
ENTRY(bubbles_undo)(void);
ENTRY(bubbles_redo)(void);
ENTRY(bubbles_accept_help)(void);
ENTRY(bubbles_group)(int32_t row, int32_t col);
/* The input is the stored scores. With a date, a finished game is entered. */
ENTRY(bubbles_scores)(int32_t date);
/* The input is a record. */
ENTRY(bubbles_solve)(bool from_start);
FROM_PAGE(share_of_time_spent)(double best_score);

ENTRY(forest_walkers)(void);
ENTRY(forest_level)(uint64_t seed, int32_t level);
ENTRY(forest_open)(void);
/* Whether the input is a map with a botanist and a flower. It changes nothing. */
ENTRY(forest_recognise)(void);
ENTRY(forest_play)(int32_t way); /* -1 only shows the game */
ENTRY(forest_restart)(void);
ENTRY(forest_record)(void);
ENTRY(forest_watch)(int32_t walker, uint64_t seed);
ENTRY(forest_walk_on)(int32_t steps);
ENTRY(forest_survey)(void);
ENTRY(forest_put)(int32_t row, int32_t col, int32_t mark);
ENTRY(forest_set_water)(int32_t water);
ENTRY(forest_csv)(void);
/* The input is a map. */
ENTRY(forest_odds)(void);

/* ---- For the entries ---- */

extern char *input;
extern size_t input_size;
extern dew_error failure;

dew_writer *begin_reply(void);
void write_string(dew_writer *reply, const char *text);
const char *end_reply(void);
const char *refusal(dew_status status);
/* Frees the text. */
const char *text_reply(char *text);

#define REPLY_IF_FAILED(call)                                                                      \
    do {                                                                                           \
        const dew_status tried = (call);                                                           \
        if (tried != DEW_OK) return refusal(tried);                                                \
    } while (0)

#endif
