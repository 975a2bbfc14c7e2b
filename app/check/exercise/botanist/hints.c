/* Causes of a botanist's failures, where the runs or the source prove them. */
#include "check/exercise/botanist/checks.h"

#include <string.h>

static failure *failure_of(judging *j, int32_t which) {
    return j->verdicts[which].failure_count > 0 ? j->verdicts[which].failures : NULL;
}

static void hint_at_copy(judging *j) {
    const token *const copy = find_copy_in_init_game(&j->program->tokens);
    if (!copy || has_passed_in_part(j, MISSES_FLOWER)) return;
    give_hint(
        j, first_failure(j), "fills-copy", copy->line,
        "init_game fills a copy: C passes '%.*s' by value, so the caller's structure stays as "
        "it was. Pass a pointer.",
        (int)copy->word.length, copy->word.text);
}

static void hint_at_naming(judging *j, failure *f) {
    const cell_naming naming = state_of(j)->naming;
    if ((naming & SWAPPED) && (naming & FROM_ONE))
        give_hint(j, f, "swapped", 0, "His cries have the column first, and count from 1.");
    if (naming & SWAPPED)
        give_hint(j, f, "swapped", 0, "His cries have the column first. The row comes first.");
    if (naming & FROM_ONE)
        give_hint(j, f, "from-one", 0, "His cries count from 1. Rows and columns count from 0.");
    if (naming & CELL_BEFORE)
        give_hint(j, f, "cell-before", 0, "His cry names the cell before, which he has just left.");
}

static void hint_at_chance(judging *j, failure *f) {
    const run_record *const run = field_walk(j, 3, 0)->trial.run;
    if (!j->program->source) return;
    if (run->rolls == 0) give_hint(j, f, NULL, 0, "It does not call rand to choose his way.");
    if (run->seedings == 0)
        give_hint(j, f, NULL, 0,
                  "It never calls srand, so rand gives the same numbers in every run. Call "
                  "srand(time(NULL)) once, at the start of main.");
}

static void hint_at_strtok(judging *j) {
    const token *const call = find_any(&j->program->tokens, (const char *[]){"strtok", NULL});
    verdict *const v = &j->verdicts[FILE_FORMS];
    for (failure *f = v->failures; call && f < v->failures + v->failure_count; f++) {
        if (f->hint_id && strcmp(f->hint_id, "empty-cells") == 0)
            give_hint(j, f, NULL, call->line,
                      "strtok takes two commas in a row for one. Count the commas yourself.");
    }
}

void add_botanist_hints(judging *j) {
    hint_at_copy(j);
    hint_at_naming(j, failure_of(j, WRONG_PLACE));
    hint_at_chance(j, failure_of(j, NOT_RANDOM));
    hint_at_strtok(j);
    add_common_hints(j, MEMORY);
}
