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

static void hint_at_map(judging *j, failure *f) {
    const int32_t line = find_reading_line(j);
    if (f && f->output_line > 0 && line > 0)
        give_hint(
            j, f, NULL, line,
            "So the rows are read wrongly, or printed wrongly. Mend that first, as other failures "
            "may only follow from it. The reading starts here.");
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

/* Where it is called on several lines, we cannot tell which of them cuts up the rows. */
static void hint_at_strtok(judging *j) {
    const token_list *const source = &j->program->tokens;
    const token *const call = find_any(source, (const char *[]){"strtok", NULL});
    if (!call) return;
    int32_t line = call->line;
    for (int32_t i = 0; i < source->count; i++) {
        if (is_at(source, i, "strtok") && source->items[i].line != call->line) line = 0;
    }
    verdict *const v = &j->verdicts[FILE_FORMS];
    for (failure *f = v->failures; f < v->failures + v->failure_count; f++) {
        if (f->hint_id && strcmp(f->hint_id, "empty-cells") == 0)
            give_hint(j, f, NULL, line,
                      "strtok takes two commas in a row for one. Count the commas yourself.");
    }
}

/* He leaves a dead end for a cell beside an earlier one of his trail. */
static void hint_at_free_return(judging *j, failure *f) {
    if (!f || !f->picture.has_wrong_step || f->picture.trail_length < 2 ||
        !has_passed_in_part(j, WATER))
        return;
    const picture *const p = &f->picture;
    const dew_cell to = p->trail[p->trail_length - 1];
    if (steps_between(p->trail[p->trail_length - 2], to) < 2) return;
    bool is_beside_trail = steps_between(p->start, to) == 1;
    for (int32_t i = 0; i + 2 < p->trail_length; i++)
        is_beside_trail |= steps_between(p->trail[i], to) == 1;
    if (is_beside_trail)
        give_hint(j, f, "free-return", 0,
                  "He can get there only by stepping back, and each step back costs 1 ml too.");
}

/* Where no one step is wrong, the picture still shows how he sets out. */
static void draw_first_steps(judging *j, int32_t which) {
    enum { MOST_STEPS = 8 };
    failure *const f = failure_of(j, which);
    const walk *const w = (const walk *)j->verdicts[which].failed_trials[0];
    if (!f || !w || f->picture.has_wrong_step || !j->is_repeatable || !has_passed(j, WRONG_PLACE))
        return;
    picture *const p = &f->picture;
    for (int32_t water = 1; water <= MIN(w->water, MOST_STEPS); water++) {
        const walk *const part = walk_with(j, w->map, water, w->dice);
        if (!part->is_placed && !has_found(part)) return;
        p->trail[p->trail_length++] = has_found(part) ? w->map->flower : part->place;
        p->caption = "where he is after each of his first ml";
        if (has_found(part)) return;
    }
}

void add_botanist_hints(judging *j) {
    for (int32_t which = MISSES_FLOWER; which <= WATER; which++) draw_first_steps(j, which);
    hint_at_copy(j);
    hint_at_map(j, failure_of(j, NO_MAP));
    hint_at_naming(j, failure_of(j, WRONG_PLACE));
    hint_at_chance(j, failure_of(j, NOT_RANDOM));
    hint_at_strtok(j);
    hint_at_free_return(j, failure_of(j, WATER));
    add_common_hints(j, MEMORY);
}
