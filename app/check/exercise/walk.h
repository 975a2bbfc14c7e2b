/* Follows a botanist by his cries alone.
 *
 * With the same dice, a bottle of k ml walks the first k steps of a bottle of k + 1. So the cries
 * for 1, 2, 3 ... ml trace his path, whatever his code looks like. All the walks together first
 * show his habits, such as giving the column first. Each walk is then read in the light of those,
 * so that one fault neither hides another nor is taken for several. */
#ifndef WALK_H
#define WALK_H

#include "check/exercise/botanist_output.h"
#include "check/exercise/forest_map.h"

enum { MOST_TRACED = 13, MOST_SIGHTINGS = MOST_TRACED + 2, MOST_OBSERVATIONS = 40 };

/* One run. */
typedef struct {
    int32_t water;
    cry cry;
    printed_map map;
    fault failure; /* NO_FAULT, or how the run failed: CRASH, HANG and so on */
    bool is_endless;
    phrase failure_text;
} sighting;

/* A map and one throw of the dice, with bottles of 0, 1, 2 ... ml, and then perhaps a full one. */
typedef struct {
    test_case map;
    sighting runs[MOST_SIGHTINGS];
    int32_t count;
} walk;

/* How he numbers a cell in a cry. */
typedef struct {
    bool is_swapped;
    bool is_from_one;
    bool counts_commas; /* so that each column is twice what it should be */
} numbering;

typedef struct {
    numbering numberings[2]; /* by has_found */
    bool is_traceable;       /* A larger bottle repeats the steps of a smaller one. */
    bool is_lost;            /* He does not even set out from the B. */
    bool names_start;        /* in every cry for help, though he does walk */
    bool ignores_water;
    int32_t extra_steps;  /* that he takes, beyond one for each ml: -1, 0 or 1 */
    bool drinks_twice;    /* A step costs 2 ml. */
    bool reads_one_digit; /* of the water */
    bool finds_early;     /* with one step fewer than the flower is away */
    bool finds_next_door; /* The find names the cell before the flower. */
    bool only_looks;      /* He cries from trees, but never passes one. */
    bool passes_trees;
    bool leaves_map;
    bool crashes_inland; /* even where he cannot come to an edge */
    bool misses_flower;
    bool gives_up;
    bool is_always_alike;
    restrictions limits;
    bool jumps_by[5][5]; /* the wrong steps, from (-2,-2), that no going back can explain */
    bool has_jumps[DEW_DIRECTIONS]; /* with a part in that direction */
} habits;

/* His cells after 0, 1, 2 ... steps, for as long as he cries. */
typedef struct {
    dew_cell cells[MOST_SIGHTINGS + 1];
    int32_t runs[MOST_SIGHTINGS + 1]; /* the sighting that shows each, but the first */
    int32_t length;
} trail;

typedef struct {
    observation what;
    int32_t run;
    int32_t step; /* of the trail, if it is about one; or 0 */
} walk_observation;

/* ---- habits.c ---- */

habits learn_habits(const walk walks[], int32_t count, bool is_repeatable);
/* How well three runs, with 0 ml, 1 ml and a full bottle, fit the map: from 0 to BEST_READING. */
int32_t rate_reading(const walk *w);
enum { BEST_READING = 10 };

/* ---- trail.c ---- */

/* The run has a cry that says where he is. */
bool is_placed(const sighting *run);
/* Where he is by that cry, which must be placed. */
dew_cell place_of(const walk *w, const sighting *run, const habits *h);
trail trace(const walk *w, const habits *h);
/* At the trail's cell `index`, he has been on every neighbour that he could step on. */
bool is_dead_end(const walk *w, const habits *h, const trail *t, int32_t index);
/* The step to the cell `index` could be a way back to an earlier cell, and one step on. */
bool could_be_return(const walk *w, const habits *h, const trail *t, int32_t index);
/* The map, with the number of each step up to `step`. The text is the caller's. */
char *draw_trail(const walk *w, const habits *h, int32_t step);

/* ---- walk_judge.c ---- */

/* Returns how many it found. */
int32_t judge_walk(const walk *w, const habits *h, walk_observation found[MOST_OBSERVATIONS]);

#endif
