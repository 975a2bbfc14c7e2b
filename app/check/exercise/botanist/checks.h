/* The botanist's checks. exercise.c has their list. */
#ifndef BOTANIST_CHECKS_H
#define BOTANIST_CHECKS_H

#include "check/exercise/botanist/walks.h"

enum {
    NO_MAP = FIRST_OWN_CHECK,
    NO_CRY,
    MISSES_FLOWER,
    JUMPS,
    GIVES_UP,
    WATER,
    NOT_RANDOM,
    WRONG_PLACE,
    WORDING,
    FIXED_SIZE,
    OFF_THE_MAP,
    ON_THE_SAMPLE,
    FILE_FORMS,
    MEMORY,
    NOT_RECURSIVE,
    REQUIRED_NAMES,
    WALLED_IN,
    NOT_SQUARE,
    OUT_OF_REACH,
    LARGE_BOTTLE
};

/* ---- output_checks.c: what he prints, on plain maps ---- */

void judge_map(judging *j, verdict *v);
void judge_help(judging *j, verdict *v);
void judge_place(judging *j, verdict *v);
void judge_wording(judging *j, verdict *v);
void judge_file_forms(judging *j, verdict *v);
void judge_memory(judging *j, verdict *v);
/* From 0 to BEST_READING. */
int32_t rate_form(judging *j, uint32_t form, const trial **first);
enum { BEST_READING = 7 };

/* ---- walk_checks.c: how he walks ---- */

void judge_finding(judging *j, verdict *v);
void judge_steps(judging *j, verdict *v);
void judge_dead_ends(judging *j, verdict *v);
void judge_water(judging *j, verdict *v);
void judge_chance(judging *j, verdict *v);
void judge_sizes(judging *j, verdict *v);
void judge_edges(judging *j, verdict *v);
void judge_sample(judging *j, verdict *v);
void judge_walled_in(judging *j, verdict *v);
void judge_not_square(judging *j, verdict *v);
void judge_out_of_reach(judging *j, verdict *v);
void judge_large_bottle(judging *j, verdict *v);
void judge_own_maps(judging *j, verdict *v);
bool finds_two_steps_on_1_ml(judging *j, int32_t dice);
/* Whether his cries in the open field name more than one cell. */
bool do_cries_vary(judging *j);
/* Whether he is seen to move at all, and a wait until he is. */
bool moves(judging *j);
bool waits_for_steps(judging *j, verdict *v);

/* ---- source.c ---- */

void judge_recursion(judging *j, verdict *v);
void judge_required_names(judging *j, verdict *v);
/* A parameter of init_game that is a structure, and whose fields it sets in vain; or NULL. */
const token *find_copy_in_init_game(const token_list *source);

/* ---- hints.c ---- */

void add_botanist_hints(judging *j);

#endif
