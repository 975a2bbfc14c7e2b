/* Causes of Bubble Breaker's failures, where the runs prove them. */
#include "check/exercise/bubbles/answers.h"

static void hint_at_reading(judging *j, failure *f) {
    const board_case *const c = board_in(j, RANDOM_BOARDS, 0);
    const int32_t line = find_reading_line(j);
    if (has_right_first_board(answer_to(j, c, j->form))) return;
    if (has_right_first_board(answer_to(j, c, j->form | NO_SPACES)) ||
        has_right_first_board(answer_to(j, c, j->form | NO_SPACES | NO_ROW_ENDS)))
        give_hint(j, f, NULL, line,
                  "It reads a file without spaces rightly, so it takes the spaces for bubbles. In "
                  "fscanf, \" %%c\" with a space before it skips spaces and line ends.");
    if (f->output_line > 0 && line > 0)
        give_hint(j, f, NULL, line,
                  "So the rows are read wrongly, or printed wrongly. The reading starts here.");
}

static void hint_at_selection(judging *j, failure *f) {
    if (j->form & COLUMN_FIRST)
        give_hint(j, f, "swapped", 0,
                  "It works when the file gives the column first. The row comes first.");
    if (j->form & COUNTED_FROM_ONE)
        give_hint(j, f, "from-one", 0,
                  "It works when the file counts from 1. Rows and columns count from 0.");
}

static cell_set cells_of_colour(const board_case *c) {
    cell_set cells = 0;
    for (int32_t i = 0; i < AREA; i++) cells |= (cell_set)(c->cells[i] == colour_of(c)) << i;
    return cells;
}

static cell_set own_neighbours(const board_case *c) {
    cell_set cells = bit_of(c->selected);
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        const dew_cell next = dew_neighbour(c->selected, way);
        if (dew_is_inside(next, SIDE, SIDE)) cells |= bit_of(next);
    }
    return cells & cells_of_colour(c);
}

static bool always_deletes(judging *j, board_set set, cell_set (*model)(const board_case *)) {
    for (int32_t i = 0; board_in(j, set, i); i++) {
        const board_case *const c = board_in(j, set, i);
        if (answer_to(j, c, j->form)->deleted != model(c)) return false;
    }
    return true;
}

static void hint_at_group(judging *j, failure *f, const answer *a) {
    const board_set set = a->board->set;
    const cell_set extra = a->deleted & ~group_of(a->board);
    const bool is_own_colour = (a->deleted & ~cells_of_colour(a->board)) == 0;
    if (set <= PAIR_BOARDS && always_deletes(j, PAIR_BOARDS, cells_of_colour))
        give_hint(j, f, "whole-colour", 0,
                  "It deletes every bubble of the colour, and not only those in the group.");
    if (set == WINDING_BOARDS && always_deletes(j, set, own_neighbours))
        give_hint(j, f, NULL, 0,
                  "It deletes only the bubble's own neighbours. Do for each of those what you did "
                  "for the first.");
    if (set == LONG_BOARDS && !extra)
        give_hint(j, f, NULL, 0,
                  "The spreading stops too early. It must go on until no more goes.");
    if (set == WRAP_BOARDS && extra && is_own_colour)
        give_hint(j, f, "wraps", 0, "The group wraps around from one edge to the opposite one.");
}

void add_bubbles_hints(judging *j) {
    if (j->verdicts[READING].failure_count > 0) hint_at_reading(j, j->verdicts[READING].failures);
    if (j->verdicts[SELECTION].failure_count > 0)
        hint_at_selection(j, j->verdicts[SELECTION].failures);
    for (verdict *v = &j->verdicts[LONE_BUBBLE]; v <= &j->verdicts[BOUND]; v++) {
        for (int32_t i = 0; i < v->failure_count; i++) {
            if (v->failures[i].picture.rings)
                hint_at_group(j, &v->failures[i], (const answer *)v->failed_trials[i]);
        }
    }
    add_common_hints(j, MEMORY);
}
