/* A botanist's walks, as his cries tell them. With the same dice, each further ml takes him one
 * step further along the same way, so his cries for 1, 2, 3 ... ml trace it. */
#ifndef WALKS_H
#define WALKS_H

#include "check/exercise/botanist/cases.h"
#include "check/exercise/botanist/cries.h"
#include "check/exercise/botanist/printed_map.h"
#include "check/exercise/common_checks.h"

/* A program's dice are decided by the time at which it runs. We have so many. */
enum { DICE = 8 };

/* What the cell in his cry for help may mean: any set of the three departures, or nothing. */
typedef uint32_t cell_naming;
enum {
    AS_ASKED = 0,
    SWAPPED = 1 << 0,
    FROM_ONE = 1 << 1,
    CELL_BEFORE = 1 << 2,
    NO_CELL = 1 << 3 /* It tells nothing, so he is judged only by when he finds the flower. */
};

dew_cell place_under(cell_naming naming, dew_cell said);

/* The state of the judging. */
typedef struct {
    const map_list *maps;
    cry_words words;
    cell_naming naming;
} walk_state;

typedef struct {
    trial trial;
    const map_case *map;
    int32_t water, dice;
    cry cry;
    /* Where he fainted, and after how many steps by his bottle, under the present naming: */
    bool is_placed;
    dew_cell place;
    int32_t steps;
} walk;

static inline walk_state *state_of(const judging *j) {
    return j->state;
}

static inline const map_case *map_of(const judging *j, map_id id, dew_direction way) {
    return &state_of(j)->maps->turns[id][way];
}

const walk *walk_in_form(judging *j, const map_case *map, int32_t water, int32_t dice,
                         uint32_t form);
/* These two are in the form that it reads best, and the second has the map's own water. */
const walk *walk_with(judging *j, const map_case *map, int32_t water, int32_t dice);
const walk *walk_on(judging *j, map_id id, dew_direction way, int32_t dice);
/* In the open field, where he must faint. */
const walk *field_walk(judging *j, int32_t water, int32_t dice);
/* The same walk again; for an executable, at least a second later. */
const walk *repeat_walk(judging *j, const walk *w, int32_t number);

bool has_found(const walk *w);
bool has_fainted(const walk *w);
bool prints_map(const walk *w);
/* Whether a right walk can end with that cry, and in that place if it has one. */
bool is_right_ending(const walk *w);
/* The fewest steps to his place. A blocked cell counts as one beyond its nearest neighbour. */
int32_t reach_of(const walk *w);

/* The failure says `about`, and then how the walk ended. */
failure *expect_ending(judging *j, verdict *v, const walk *w, bool holds, const char *about);
/* These failures show his first wrong step, where his cries trace one. The first is about where he
 * gets to, and passes over steps that only miscount the water. */
void expect_steps(judging *j, verdict *v, const walk *w, bool holds);
void expect_right_walk(judging *j, verdict *v, const walk *w);

#endif
