#include "check/exercise/pop_judge.h"

#include "check/exercise/group_model.h"
#include "check/text.h"

#include <string.h>

/* What each slip is called. Those of one id and cause are charged as one. */
static const struct {
    fault id;
    const char *text;
    int32_t cause;
    extent extent;
} SLIPS[SLIP_COUNT] = {
    [SLIP_SWAPPED] = {SWAPPED, "rows and columns are swapped: the selection gives the row first", 0,
                      WHOLLY},
    [SLIP_FROM_ONE] = {FROM_ONE, "rows and columns are counted from 1, not from 0", 0, WHOLLY},
    [SLIP_LONE_STAYS] = {LONE_BUBBLE, "a lone bubble is not deleted", 0, WHOLLY},
    [SLIP_DIAGONALS] = {DIAGONALS, "diagonals count as neighbours", 0, WHOLLY},
    [SLIP_WRAPS_ROWS] = {WRAPS, "the end of a row wraps to the next row", 0, WHOLLY},
    [SLIP_WRAPS_AROUND] = {WRAPS, "the edges wrap around", 0, WHOLLY},
    [SLIP_WHOLE_COLOUR] = {WHOLE_COLOUR, "the whole colour is deleted, linked or not", 0, WHOLLY},
    [SLIP_NEVER] = {MISSING_DIRECTION, "a direction is missing: the group never spreads up", 0,
                    WHOLLY},
    {MISSING_DIRECTION, "a direction is missing: the group never spreads down", 0, WHOLLY},
    {MISSING_DIRECTION, "a direction is missing: the group never spreads left", 0, WHOLLY},
    {MISSING_DIRECTION, "a direction is missing: the group never spreads right", 0, WHOLLY},
    [SLIP_SHORT] = {BOUND, "a bound is off by one: the group never reaches row 0", 0, WHOLLY},
    {BOUND, "a bound is off by one: the group never reaches row 7", 1, WHOLLY},
    {BOUND, "a bound is off by one: the group never reaches column 0", 0, WHOLLY},
    {BOUND, "a bound is off by one: the group never reaches column 7", 1, WHOLLY},
    [SLIP_FIRST_CORNER] = {BOUND, "a bound is off by one: the group never reaches the corner (0,0)",
                           0, WHOLLY},
    [SLIP_LAST_CORNER] = {BOUND, "a bound is off by one: the group never reaches the corner (7,7)",
                          1, WHOLLY},
    [SLIP_NEIGHBOURS_ONLY] = {NOT_SPREADING,
                              "only the bubble's own neighbours are deleted, not theirs in turn", 0,
                              WHOLLY},
    [SLIP_STRAIGHT_ONLY] = {NOT_SPREADING,
                            "the group spreads only in straight lines from the selected bubble", 0,
                            WHOLLY},
    [SLIP_FIRST_STAYS] = {FINAL_BOARD, "the selected bubble itself is not deleted", 1, MUCH},
    [SLIP_NONE_GO] = {FINAL_BOARD, "the final board is the initial one: nothing is deleted from it",
                      1, WHOLLY},
};

/* ---- The boards as he has them ---- */

static pop_report right_report(const test_case *c) {
    const uint64_t group = model_group(c->cells, c->start, 0).most;
    pop_report right = {.selected = c->start,
                        .colour = name_colour(c->cells[index_of(c->start, SIDE)]),
                        .deleted = __builtin_popcountll(group)};
    for (int32_t i = 0; i < AREA; i++) {
        right.before.cells[i] = c->cells[i];
        right.after.cells[i] = (char)(group >> i & 1 ? DEW_BLANK : c->cells[i]);
    }
    return right;
}

char *write_right_pop(const test_case *c) {
    const pop_report right = right_report(c);
    return write_pop_report(&right);
}

static char cell_at(const printed_board *board, int32_t index, bool is_transposed) {
    return board->cells[is_transposed ? index % SIDE * SIDE + index / SIDE : index];
}

static int32_t count_misprints(const pop_answer *a, bool is_transposed) {
    int32_t count = 0;
    for (int32_t i = 0; i < AREA; i++)
        count += cell_at(&a->report.before, i, is_transposed) != a->c->cells[i];
    return count;
}

/* Any mark but a bubble's letter is taken for a deleted bubble. */
static deletion find_deletion(const pop_answer *a, const pop_habits *h) {
    deletion d = {a->c->cells, .selected = a->c->start};
    for (int32_t i = 0; i < AREA; i++) {
        const char mark = cell_at(&a->report.after, i, h->is_transposed);
        const bool is_bubble = strchr("bgrvy", mark) != NULL;
        if (mark == NOT_PRINTED || (is_bubble && mark != a->c->cells[i])) continue;
        d.shown |= UINT64_C(1) << i;
        d.deleted |= (uint64_t)!is_bubble << i;
    }
    return d;
}

static bool is_legible(const deletion *d) {
    return __builtin_popcountll(d->shown) >= AREA * 3 / 4;
}

pop_habits learn_pop_habits(const pop_answer answers[], int32_t count, bool has_prompts) {
    pop_habits h = {.has_prompts = has_prompts};
    int32_t misprints[2] = {0, 0}; /* by is_transposed */
    for (int32_t i = 0; i < count; i++) {
        misprints[false] += count_misprints(&answers[i], false);
        misprints[true] += count_misprints(&answers[i], true);
    }
    h.is_transposed = misprints[true] == 0 && misprints[false] > 0;
    deletion *const deletions = need(calloc((size_t)count + 1, sizeof *deletions));
    int32_t legible = 0;
    for (int32_t i = 0; i < count; i++) {
        deletions[legible] = find_deletion(&answers[i], &h);
        legible += is_legible(&deletions[legible]);
    }
    h.is_misread = 2 * legible < count && 4 * misprints[h.is_transposed] > count * AREA;
    if (!h.is_misread) h.slips = find_slips(deletions, legible);
    free(deletions);
    return h;
}

int32_t rate_pop_reading(const pop_answer *a) {
    const int32_t misprints = MIN(count_misprints(a, false), count_misprints(a, true));
    if (misprints > AREA / 4) return 0;
    /* The samples select (2,3), which no numbering turns into 0. */
    const dew_cell selected = a->report.selected;
    const bool has_selection = selected.row > 0 && selected.row < SIDE && selected.col > 0;
    return 1 + (misprints == 0) + has_selection;
}

/* ---- One answer ---- */

typedef struct {
    const pop_answer *a;
    const pop_report *said;
    const pop_habits *h;
    deletion deletion;
    observation *found;
    int32_t count;
} judge;

enum { BEFORE_LINE = 2, SELECTION_LINE = 11, COUNT_LINE = 12, AFTER_LINE = 15 }; /* of a report */

/* It shows on `line`, which should be the line `wanted_line` of the report `wanted`. */
static observation *observe(judge *j, fault id, const char *text, int32_t line,
                            const pop_report *wanted, int32_t wanted_line) {
    char *const report = write_pop_report(wanted);
    const span expected = line_at(report, wanted_line);
    j->found[j->count] =
        (observation){id, say("%s", text), .output_line = line,
                      .expected = say("%.*s", (int)expected.length, expected.text)};
    free(report);
    return &j->found[j->count++];
}

static observation *observe_board(judge *j, fault id, const char *text, bool is_final,
                                  uint64_t wrong) {
    const pop_report right = right_report(j->a->c);
    const int32_t row = wrong ? __builtin_ctzll(wrong) / SIDE : 0;
    const printed_board *const board = is_final ? &j->said->after : &j->said->before;
    return observe(j, id, text, board->lines[row], &right,
                   (is_final ? AFTER_LINE : BEFORE_LINE) + row);
}

static void judge_reading(judge *j) {
    uint64_t wrong = 0;
    for (int32_t i = 0; i < AREA; i++)
        wrong |= (uint64_t)(j->said->before.cells[i] != j->a->c->cells[i]) << i;
    if (wrong == 0) return;
    if (j->h->is_transposed) {
        observe_board(j, SWAPPED,
                      "rows and columns are swapped: the boards are printed on their side", false,
                      wrong);
    } else if (j->said->before.rows == 0) {
        observe_board(j, OUTPUT, "it does not print the boards as 8 rows of 8 bubbles", false,
                      wrong)
            ->extent = WHOLLY;
    } else {
        observe_board(j, READING,
                      "the initial board is not the one in the file: its rows are misread, or "
                      "changed before they are printed",
                      false, wrong)
            ->extent = j->h->is_misread ? WHOLLY : A_LITTLE;
    }
}

static void judge_group(judge *j) {
    const deletion *const d = &j->deletion;
    const uint64_t wrong = d->deleted ^ model_group(d->cells, d->selected, 0).most;
    if (!fits(d, j->h->slips)) {
        const bool takes_others =
            d->deleted & ~model_group(d->cells, d->selected, j->h->slips).most;
        observe_board(j, FINAL_BOARD,
                      takes_others ? "bubbles outside the group are deleted"
                                   : "the spreading stops too early: part of the group is left",
                      true, wrong);
        return;
    }
    for (slip which = 0; which < SLIP_COUNT; which++) {
        if (!(j->h->slips & SLIP_BIT(which)) || fits(d, j->h->slips & ~SLIP_BIT(which))) continue;
        observation *const o = observe_board(j, SLIPS[which].id, SLIPS[which].text, true, wrong);
        o->cause = SLIPS[which].cause;
        o->extent = SLIPS[which].extent;
    }
}

/* It may count what it deleted, or the true group. */
static void judge_count(judge *j) {
    const deletion *const d = &j->deletion;
    const uint32_t uncounted =
        SLIP_BIT(SLIP_LONE_STAYS) | SLIP_BIT(SLIP_FIRST_STAYS) | SLIP_BIT(SLIP_NONE_GO);
    const group_bounds meant = model_group(d->cells, d->selected, j->h->slips & ~uncounted);
    pop_report wanted = *j->said;
    wanted.deleted = __builtin_popcountll(d->deleted);
    const bool is_right =
        j->said->deleted == wanted.deleted ||
        (d->deleted != meant.most && j->said->deleted == __builtin_popcountll(meant.most));
    if (j->said->count_line == 0) {
        observe(j, MISCOUNT, "it does not say how many bubbles were deleted", 0, &wanted,
                COUNT_LINE);
    } else if (!is_right && d->shown == UINT64_MAX && d->deleted != 0) {
        const int32_t excess = j->said->deleted - wanted.deleted;
        const char *text = "the number deleted is not that of the bubbles that went";
        if (excess == 1) text = "the number deleted is one too many";
        if (excess == -1) text = "the number deleted is one too few";
        /* On a wrong board, a wrong count may have the same cause. */
        observe(j, MISCOUNT, text, j->said->count_line, &wanted, COUNT_LINE)->is_symptom =
            !fits(d, j->h->slips);
    }
}

/* Returns whether the colour is right. */
static bool judge_sentence(judge *j) {
    const test_case *const c = j->a->c;
    const dew_cell start = model_start(c->start, j->h->slips);
    const pop_report right = right_report(c);
    if (!dew_is_inside(start, SIDE, SIDE)) return false;
    const bool is_echoed =
        dew_same_cell(j->said->selected, c->start) || dew_same_cell(j->said->selected, start);
    if (j->said->selection_line == 0 || !is_echoed)
        observe(j, SELECTION, "it does not print the selected row and column as they were given",
                j->said->selection_line, &right, SELECTION_LINE);
    const bool is_named =
        strcmp(j->said->colour.text, right.colour.text) == 0 ||
        strcmp(j->said->colour.text, name_colour(c->cells[index_of(start, SIDE)]).text) == 0;
    if (is_named && j->said->colour_count == 1) return true;
    observe(j, COLOUR, is_named ? "it names more than one colour" : "the colour's name is wrong",
            j->said->selection_line, &right, SELECTION_LINE);
    return false;
}

static bool ends_with(span line, span end) {
    return line.length >= end.length &&
           memcmp(line.text + line.length - end.length, end.text, end.length) == 0;
}

/* Against its own facts in the exercise's words. Outer blank lines do no harm, and nor do prompts
 * where the keyboard has been charged for. */
static void judge_wording(judge *j, bool is_colour_right) {
    pop_report own = *j->said;
    for (int32_t i = 0; i < AREA; i++) {
        if (!strchr("bgrvy", own.after.cells[i])) own.after.cells[i] = DEW_BLANK;
    }
    char *const report = write_pop_report(&own);
    const char *expected = report;
    const char *output = j->a->output;
    span wanted = line_at(expected, 1);
    span got;
    for (int32_t number = 1, wanted_line = 1; take_line(&output, &got); number++) {
        const bool is_same = wanted.text && ends_with(got, wanted) &&
                             (got.length == wanted.length || j->h->has_prompts);
        /* A wrong colour can take the rest of its line, and the next, with it. */
        if (wanted_line == SELECTION_LINE && !is_colour_right && number == own.selection_line)
            break;
        if (is_same) {
            wanted = line_at(expected, ++wanted_line);
        } else if (!j->h->has_prompts && (got.length > 0 || (wanted_line > 1 && wanted.text))) {
            observe(j, WORDING, "the wording or the spacing differs from the exercise's", number,
                    &own, wanted_line);
            break;
        }
        if (*output == '\0' && wanted.text)
            observe(j, WORDING, "the wording or the spacing differs from the exercise's", 0, &own,
                    wanted_line);
    }
    free(report);
}

int32_t judge_pop(const pop_answer *answer, const pop_habits *h,
                  observation found[MOST_POP_OBSERVATIONS]) {
    judge j = {answer, &answer->report, h, find_deletion(answer, h), .found = found};
    judge_reading(&j);
    if (h->is_misread) return j.count;
    const bool is_read_right = j.count == 0 || h->is_transposed;
    if (j.deletion.shown != UINT64_MAX && is_read_right) {
        const bool is_missing = answer->report.after.rows == 0;
        observe_board(&j, OUTPUT,
                      is_missing
                          ? "it does not print the final board"
                          : "the final board is not printed whole, with _ for each deleted bubble",
                      true, ~j.deletion.shown)
            ->extent = is_missing ? MUCH : A_LITTLE;
    }
    if (is_legible(&j.deletion) && (is_read_right || fits(&j.deletion, h->slips))) judge_group(&j);
    judge_count(&j);
    const bool is_colour_right = judge_sentence(&j);
    const bool has_all_parts = j.deletion.shown == UINT64_MAX && answer->report.count_line > 0 &&
                               answer->report.selection_line > 0;
    if (is_read_right && has_all_parts) judge_wording(&j, is_colour_right);
    return j.count;
}
