#include "check/exercise/bubbles/answers.h"

#include <string.h>

/* A cell that is misread in both boards alike was not deleted. */
static cell_set find_deleted(const board_case *c, const pop_report *said) {
    cell_set deleted = 0;
    for (int32_t i = 0; i < AREA; i++) {
        const char after = said->after.cells[i];
        const bool is_misread = after == said->before.cells[i] && after != '_';
        if (after != c->cells[i] && after != NOT_PRINTED && !is_misread)
            deleted |= UINT64_C(1) << i;
    }
    return deleted;
}

const answer *answer_to(judging *j, const board_case *c, uint32_t form) {
    answer *const a = pool_alloc(j->memory, sizeof *a);
    a->trial.input = write_board_case(j->memory, c, form);
    run_input input = input_in_form(j, a->trial.input.file, form);
    input.clock = 1790000000;
    a->trial.run = run_on(j->program, &input);
    a->trial.picture = (picture){BOARD_PICTURE,
                                 SIDE,
                                 SIDE,
                                 pool_text(j->memory, "%.*s", AREA, c->cells),
                                 .start = c->selected,
                                 .caption = "the board, with the selected bubble in a square"};
    a->board = c;
    a->said = read_pop_report(a->trial.run->output);
    a->deleted = find_deleted(c, &a->said);
    return a;
}

const board_case *board_in(const judging *j, board_set set, int32_t number) {
    for (const board_case *c = j->state; c->name; c++) {
        if (c->set == set && number-- == 0) return c;
    }
    return NULL;
}

bool has_right_first_board(const answer *a) {
    return memcmp(a->said.before.cells, a->board->cells, AREA) == 0;
}

bool has_right_group(const answer *a) {
    return a->deleted == group_of(a->board);
}

bool has_right_colour(const answer *a) {
    const phrase right = name_colour(colour_of(a->board));
    return a->said.colour_count == 1 && strcmp(a->said.colour.text, right.text) == 0;
}

/* ---- Failures ---- */

bool expect_printed(judging *j, verdict *v, const answer *a, bool is_printed, const char *wanted) {
    if (is_printed) return true;
    failure *const f = expect(j, v, &a->trial, false);
    const runtime_error *const fatal = &a->trial.run->fatal;
    if (f && fatal->id) {
        f->text = pool_text(j->memory, "It prints no %s, for %s.", wanted, fatal->text.text);
        blame_error(j, f, fatal);
    } else if (f) {
        f->text = pool_text(j->memory, "It prints no %s.", wanted);
        f->is_on_every_input = a->board->set == LONE_BOARDS;
    }
    return false;
}

static phrase describe_cells(cell_set cells, const char *singular, const char *plural) {
    const dew_cell first = cell_of(__builtin_ctzll(cells), SIDE);
    const int32_t count = __builtin_popcountll(cells);
    if (count == 1) return say("the bubble at (%d,%d) %s", first.row, first.col, singular);
    return say("the bubble at (%d,%d) and %d more %s", first.row, first.col, count - 1, plural);
}

static picture draw_answer(judging *j, const answer *a) {
    char *const cells = pool_alloc(j->memory, AREA + 1);
    char *const rings = pool_alloc(j->memory, AREA + 1);
    const cell_set wrong = a->deleted ^ group_of(a->board);
    delete_cells(a->board, a->deleted, cells);
    for (int32_t i = 0; i < AREA; i++) rings[i] = wrong >> i & 1 ? 'o' : '.';
    return (picture){BOARD_PICTURE,
                     SIDE,
                     SIDE,
                     cells,
                     rings,
                     a->board->selected,
                     .caption = "its final board, with the wrong cells marked"};
}

void expect_group(judging *j, verdict *v, const answer *a, const char *about) {
    if (!expect_printed(j, v, a, a->said.after.rows > 0, "final board")) return;
    failure *const f = expect(j, v, &a->trial, has_right_group(a));
    if (!f) return;
    const cell_set left = group_of(a->board) & ~a->deleted;
    const cell_set extra = a->deleted & ~group_of(a->board);
    const phrase stays =
        left ? describe_cells(left, "should go but stays", "should go but stay") : say("%s", "");
    const phrase goes =
        extra ? describe_cells(extra, "should stay but goes", "should stay but go") : say("%s", "");
    f->text = pool_text(j->memory, "%s: %s%s%s.", about, stays.text, left && extra ? "; " : "",
                        goes.text);
    f->picture = draw_answer(j, a);
}

void show_line(judging *j, failure *f, int32_t printed_line, int32_t right_line) {
    const span right = line_at(f->input.expected, right_line);
    const span printed = line_at(f->output, printed_line);
    f->output_line = printed_line;
    if (printed.text && are_same(printed, right)) return;
    f->expected_line = pool_text(j->memory, "%.*s", (int)right.length, right.text);
}
