/* The page's way into the library. Text comes in through `web_input`, and each entry returns JSON
 * that is good until the next call. entries.ts has their types. A cell is given by its index. */
#ifndef ENTRIES_H
#define ENTRIES_H

#include "common/wording.h"

#ifdef __wasm__
#define ENTRY(name, parameters) __attribute__((export_name(#name))) const char *name parameters
#define FROM_PAGE(name, parameters)                                                                \
    __attribute__((import_module("page"), import_name(#name))) double name parameters
#else
#define ENTRY(name, parameters) const char *name parameters
#define FROM_PAGE(name, parameters) double name parameters
#endif

/* Room for the next call's input. NULL without memory. */
ENTRY(web_input, (size_t size));
ENTRY(set_title, (void));

ENTRY(shelf_open, (uint64_t seed));
ENTRY(shelf_list, (bool is_forest));
ENTRY(shelf_picture, (void));
ENTRY(shelf_delete, (void));

ENTRY(bubbles_presets, (void));
ENTRY(bubbles_deal,
      (uint64_t seed, int32_t rows, int32_t cols, int32_t colours, bool clearable, bool resumes));
ENTRY(bubbles_open, (int32_t number, bool resumes));
ENTRY(bubbles_resume, (void));
ENTRY(bubbles_play, (int32_t index));
ENTRY(bubbles_undo, (void));
ENTRY(bubbles_redo, (void));
ENTRY(bubbles_restart, (void));
ENTRY(bubbles_aim, (bool clears));
ENTRY(bubbles_ask, (dew_errand errand));
ENTRY(bubbles_answer, (void));
ENTRY(bubbles_show_next, (void));
ENTRY(bubbles_show_mistake, (int32_t rank));
ENTRY(bubbles_play_from_here, (void));
ENTRY(bubbles_stop, (void));
ENTRY(bubbles_group, (int32_t index));
ENTRY(bubbles_score_tables, (void));
ENTRY(bubbles_record, (bool is_start));
ENTRY(bubbles_think, (void));

ENTRY(forest_walkers, (void));
ENTRY(forest_level, (uint64_t seed, int32_t level, bool resumes));
ENTRY(forest_levels, (void));
ENTRY(forest_go_to_level, (int32_t level));
ENTRY(forest_open, (bool resumes));
ENTRY(forest_empty, (int32_t rows, int32_t cols));
ENTRY(forest_resume, (void));
ENTRY(forest_recognise, (void));
ENTRY(forest_play, (void));
ENTRY(forest_step, (dew_direction way));
ENTRY(forest_restart, (void));
ENTRY(forest_go_on, (void));
ENTRY(forest_record, (void));
ENTRY(forest_share, (void));
ENTRY(forest_watch, (dew_walker walker, uint64_t seed));
ENTRY(forest_walk_on, (int32_t steps));
ENTRY(forest_survey, (void));
ENTRY(forest_brush, (int32_t row, int32_t col));
ENTRY(forest_paint, (dew_brush brush, int32_t row, int32_t col, int32_t to_row, int32_t to_col));
ENTRY(forest_set_water, (int32_t water));
ENTRY(forest_resize, (int32_t rows, int32_t cols));
ENTRY(forest_clear, (void));
ENTRY(forest_end_stroke, (void));
ENTRY(forest_undo_stroke, (void));
ENTRY(forest_csv, (void));
ENTRY(forest_odds, (void));

/* ---- What the page does for us. A fetch gives the size of a text, or -1, for take_fetched to
 * copy. ---- */

FROM_PAGE(share_of_time_spent, (double best_score));
FROM_PAGE(fetch_stored, (const char *name));
FROM_PAGE(fetch_names, (void));
FROM_PAGE(take_fetched, (char *room));
FROM_PAGE(store, (const char *name, const void *bytes, size_t size));
FROM_PAGE(now, (void));
FROM_PAGE(today, (void));
FROM_PAGE(warn, (const char *message));

/* ---- For the entries ---- */

/* A cell of the forest is a byte of its dew_sightings, and these. */
enum { GROUND_TREE = 16, GROUND_FLOWER = 32, GROUND_IN_VIEW = DEW_IS_KNOWN | DEW_IS_IN_SIGHT };
uint8_t ground_byte(const dew_forest *forest, dew_cell cell, uint32_t sight);

extern char *input;
extern size_t input_size;
extern phrase title; /* of the file that is opened next */
extern dew_error failure;
extern dew_shelf *shelf;

text_buffer *begin_reply(void);
/* Writes ,"key":"text" */
void add_string(text_buffer *reply, const char *key, const char *text);
const char *end_reply(const char *closing);
const char *refusal(void);
/* Frees the text. */
const char *text_reply(char *text);

#define REPLY_IF_FAILED(call)                                                                      \
    do {                                                                                           \
        if ((call) != DEW_OK) return refusal();                                                    \
    } while (0)

#endif
