/* Bubble Breaker's checks. */
#include "check/exercise/bubbles/answers.h"

#include <ctype.h>
#include <string.h>

/* Lines of the right answer. */
enum { FIRST_ROW_LINE = 2, SELECTION_LINE = 11, COUNT_LINE = 12, LAST_LINE = 22 };

enum { MOST_BOARDS = 48 };

static const answer *answer_in(judging *j, board_set set, int32_t number) {
    return answer_to(j, board_in(j, set, number), j->form);
}

/* Lone bubbles are the plainest boards, unless it refuses to answer for one. */
static board_set plainest_set(judging *j) {
    const bool refuses_lone = answer_in(j, LONE_BOARDS, 0)->said.after.rows == 0 &&
                              answer_in(j, PAIR_BOARDS, 0)->said.after.rows > 0;
    return refuses_lone ? PAIR_BOARDS : LONE_BOARDS;
}

/* ---- Reading ---- */

/* The plain groups lie in the middle, and either board can show that this is read. */
static bool reads_middle(const answer *a, const printed_board *printed) {
    for (int32_t row = 1; row < SIDE - 1; row++) {
        for (int32_t i = row * SIDE + 1; i < row * SIDE + SIDE - 1; i++) {
            const char read = a->board->cells[i];
            if (read != colour_of(a->board) && printed->cells[i] != read) return false;
        }
    }
    return true;
}

static void expect_first_board(judging *j, verdict *v, const answer *a, bool holds) {
    const printed_board *const board = &a->said.before;
    if (!expect_printed(j, v, a, holds || board->rows > 0, "first board of 8 rows of 8 bubbles"))
        return;
    failure *const f = expect(j, v, &a->trial, holds);
    if (!f) return;
    int32_t row = 0;
    while (memcmp(&board->cells[row * SIDE], &a->board->cells[row * SIDE], SIDE) == 0) row++;
    f->text = pool_text(j->memory, "The first board is not the file's: row %d %s.", row,
                        row < board->rows ? "differs" : "is missing");
    if (row < board->rows) show_line(j, f, board->lines[row], FIRST_ROW_LINE + row);
}

static void judge_reading(judging *j, verdict *v) {
    for (int32_t i = 0; board_in(j, RANDOM_BOARDS, i); i++) {
        const answer *const a = answer_in(j, RANDOM_BOARDS, i);
        expect_first_board(j, v, a,
                           reads_middle(a, &a->said.before) || reads_middle(a, &a->said.after));
    }
    if (!end_share(v)) {
        forfeit_shares(v, 1);
        return;
    }
    const uint32_t line_ends = j->form & (CRLF | NO_LAST_LINE_END);
    EXPECT(j, v, &answer_to(j, board_in(j, RANDOM_BOARDS, 0), j->form ^ line_ends)->trial,
           !line_ends, "It misreads the task's file, and needs one %s.",
           line_ends & CRLF ? "whose lines end in \\r\\n" : "whose last line has no line end");
    for (int32_t i = 0; board_in(j, RANDOM_BOARDS, i); i++) {
        const answer *const a = answer_in(j, RANDOM_BOARDS, i);
        expect_first_board(j, v, a, has_right_first_board(a));
    }
    end_share(v);
}

static bool waits_for_reading(const judging *j, verdict *v) {
    return waits_unless(v, has_passed_in_part(j, READING), READING);
}

/* ---- The sentences ---- */

static void expect_sentence(judging *j, verdict *v, const answer *a, bool holds, const char *text) {
    failure *const f = expect(j, v, &a->trial, holds);
    if (!f) return;
    f->text = text;
    show_line(j, f, a->said.selection_line, SELECTION_LINE);
}

static void judge_selection(judging *j, verdict *v) {
    if (waits_for_reading(j, v)) return;
    const uint32_t misnamed = j->form & (COLUMN_FIRST | COUNTED_FROM_ONE);
    for (int32_t i = 0; i < 2; i++) {
        const answer *const a = answer_to(j, board_in(j, plainest_set(j), i), j->form ^ misnamed);
        if (misnamed) expect_group(j, v, a, "It takes the selection for another cell");
        if (!expect_printed(j, v, a, a->said.selection_line > 0, "line with the selected cell"))
            return;
        expect_sentence(j, v, a, dew_same_cell(a->said.selected, a->board->selected),
                        "It prints another cell than the selected one.");
        if (misnamed)
            expect_sentence(j, v, a, has_right_colour(a), "It takes another bubble's colour.");
    }
}

static void judge_colour(judging *j, verdict *v) {
    if (waits_for_reading(j, v)) return;
    const answer *const plain = answer_in(j, COLOUR_BOARDS, 0);
    const bool says_it = plain->said.selection_line > 0 || plain->said.colour_count > 0;
    if (waits_unless(v, says_it || has_passed(j, SELECTION), SELECTION)) return;
    v->are_shares_alike = true;
    for (int32_t i = 0; board_in(j, COLOUR_BOARDS, i); i++) {
        const answer *const a = answer_in(j, COLOUR_BOARDS, i);
        const char *const name = a->board->name;
        if (expect_printed(j, v, a, *a->said.colour.text || !a->trial.run->fatal.id, "colour"))
            expect_sentence(j, v, a, has_right_colour(a),
                            pool_text(j->memory, "The selected bubble is %s, and it %s.", name,
                                      a->said.colour_count > 1 ? "names more than one colour"
                                                               : "does not say so"));
        if (has_right_group(plain)) expect_group(j, v, a, say("The bubble is %s", name).text);
        end_share(v);
    }
}

/* ---- The group ---- */

static void expect_groups(judging *j, verdict *v, board_set set, const char *about) {
    for (int32_t i = 0; board_in(j, set, i) && !v->is_spoilt; i++)
        expect_group(j, v, answer_in(j, set, i), about);
}

static void judge_lone_bubble(judging *j, verdict *v) {
    if (waits_for_reading(j, v)) return;
    expect_groups(j, v, LONE_BOARDS, "The selected bubble has no neighbour of its colour");
}

static void judge_directions(judging *j, verdict *v) {
    static const char *const SIDES[] = {"above it", "below it", "to its left", "to its right"};
    if (waits_for_reading(j, v)) return;
    bool tries = false;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        const answer *const a = answer_in(j, PAIR_BOARDS, way);
        tries |= a->deleted != 0 || a->trial.run->ending == RUN_ENDLESS;
    }
    if (waits_unless(v, tries || has_passed(j, LONE_BUBBLE), LONE_BUBBLE)) return;
    v->are_shares_alike = true;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        const phrase about =
            say("The selected bubble has one neighbour of its colour, %s", SIDES[way]);
        expect_group(j, v, answer_in(j, PAIR_BOARDS, way), about.text);
        end_share(v);
    }
}

static void judge_spreading(judging *j, verdict *v) {
    if (waits_unless(v, has_passed(j, MISSING_DIRECTION), MISSING_DIRECTION)) return;
    expect_groups(j, v, WINDING_BOARDS, "The group winds on from neighbour to neighbour");
    if (!end_shares(v, 3)) {
        forfeit_shares(v, 1);
        return;
    }
    expect_groups(j, v, LONG_BOARDS, "Short groups go whole, but this one is long");
    end_share(v);
}

/* Only the bubbles that must stay are looked at, as the others are the neighbours' check. */
static void judge_diagonals(judging *j, verdict *v) {
    if (waits_unless(v, has_passed_in_part(j, MISSING_DIRECTION), MISSING_DIRECTION)) return;
    for (int32_t i = plainest_set(j) == PAIR_BOARDS; board_in(j, DIAGONAL_BOARDS, i); i++) {
        const answer *const a = answer_in(j, DIAGONAL_BOARDS, i);
        const bool is_spared = a->said.after.rows > 0 && !(a->deleted & ~group_of(a->board));
        if (is_spared) {
            expect(j, v, &a->trial, true);
        } else {
            expect_group(j, v, a, "Four bubbles touch the group only at a corner");
        }
    }
}

static void judge_bound(judging *j, verdict *v) {
    if (waits_unless(v, has_passed_in_part(j, NOT_SPREADING), NOT_SPREADING)) return;
    /* A fault at an edge shows in its corners too, and one with diagonals in the samples. */
    for (int32_t i = 0; board_in(j, EDGE_BOARDS, i); i++) {
        if (i < DEW_DIRECTIONS || has_passed(j, DIAGONALS))
            expect_group(j, v, answer_in(j, EDGE_BOARDS, i), "The group reaches an edge");
    }
    for (int32_t i = 0; board_in(j, WRAP_BOARDS, i); i++) {
        const answer *const a = answer_in(j, WRAP_BOARDS, i);
        if (group_of(a->board) & ~a->deleted)
            expect_group(j, v, a, "The selected bubble is at an edge");
    }
    if (!end_share(v)) {
        forfeit_shares(v, 2);
        return;
    }
    expect_groups(j, v, WRAP_BOARDS, "Bubbles of its colour lie at the opposite edge");
    end_share(v);
    expect_groups(j, v, CORNER_BOARDS, "The group reaches a corner");
    end_share(v);
}

/* In a program's own words, we cannot tell which number is the count. Any one will do. */
static void expect_count(judging *j, verdict *v, const answer *a) {
    const int32_t count = __builtin_popcountll(a->deleted);
    const phrase bubbles = counted(count, "bubble");
    if (a->said.count_line == 0) {
        EXPECT(j, v, &a->trial, a->said.numbers >> (count - 1) & 1,
               "It deletes %s, and does not print that number.", bubbles.text);
        return;
    }
    failure *const f = expect(j, v, &a->trial, a->said.deleted == count);
    if (!f) return;
    f->text = pool_text(j->memory, "It deletes %s, and says that it deleted %d.", bubbles.text,
                        a->said.deleted);
    if (has_right_group(a)) show_line(j, f, a->said.count_line, COUNT_LINE);
}

static void judge_count(judging *j, verdict *v) {
    static const board_set SETS[] = {LONE_BOARDS, PAIR_BOARDS, WINDING_BOARDS, LONG_BOARDS,
                                     EDGE_BOARDS};
    if (waits_for_reading(j, v)) return;
    bool deletes = false;
    for (int32_t set = 0; set < COUNT(SETS); set++) {
        for (int32_t i = 0; board_in(j, SETS[set], i); i++) {
            const answer *const a = answer_in(j, SETS[set], i);
            /* A wrong group at an edge can take in cells that are not on the board. */
            if (SETS[set] == EDGE_BOARDS && !has_right_group(a)) continue;
            if (a->deleted) expect_count(j, v, a);
            deletes |= a->deleted != 0;
        }
    }
    waits_unless(v, deletes, LONE_BUBBLE);
}

/* ---- The wording ---- */

/* A line without what other checks judge: the numbers, the bubbles and the colour's name. */
static phrase blank_out(span line, bool is_row) {
    const char *const is = find_in(line, ") is ");
    const char *const colour = is ? is + strlen(") is ") : NULL;
    phrase blank = {""};
    size_t length = 0;
    for (size_t i = 0; i < line.length && length + 1 < sizeof blank.text; i++) {
        const char c = line.text[i];
        const bool is_number = !is_row && (isdigit((uint8_t)c) || c == '-');
        const bool is_name = colour && line.text + i >= colour && c != '.' && c != ' ';
        const bool is_value = is_number || is_name || (is_row && strchr("bgrvy_", c));
        const bool goes_on = !is_row && length > 0 && blank.text[length - 1] == '\1';
        if (!is_value || !goes_on) blank.text[length++] = (char)(is_value ? '\1' : c);
    }
    return blank;
}

/* Blank lines before and after do no harm, and nor does a last one that asks for a key. */
static void expect_wording(judging *j, verdict *v, const answer *a) {
    const char *printed = a->trial.run->output;
    int32_t skipped = 0;
    span line = {"", 0};
    for (const char *rest = printed; take_line(&rest, &line) && line.length == 0; printed = rest)
        skipped++;
    const char *right = a->trial.input.expected;
    int32_t number = 1;
    for (span wanted; take_line(&right, &wanted) && take_line(&printed, &line); number++) {
        const bool is_row = wanted.length == 2 * SIDE - 1 && wanted.text[1] == ' ';
        if (strcmp(blank_out(line, is_row).text, blank_out(wanted, is_row).text) != 0) break;
    }
    bool is_exact = number > LAST_LINE;
    for (; number > LAST_LINE && is_exact && take_line(&printed, &line); skipped += is_exact)
        is_exact = line.length == 0 || find_in(line, "press") || find_in(line, "enter");
    failure *const f = expect(j, v, &a->trial, is_exact);
    if (!f) return;
    f->text = number > LAST_LINE ? "It prints more after the final board."
                                 : "The words or the spacing differ from the task's.";
    f->output_line = skipped + number;
    if (number <= LAST_LINE) show_line(j, f, skipped + number, number);
}

static void judge_wording(judging *j, verdict *v) {
    if (waits_for_reading(j, v)) return;
    const answer *const plain = answer_in(j, plainest_set(j), 0);
    const answer *const group = answer_in(j, WINDING_BOARDS, 0);
    if (waits_unless(v, plain->said.after.rows > 0, LONE_BUBBLE)) return;
    expect_wording(j, v, plain);
    if (group->said.after.rows > 0) expect_wording(j, v, group);
    const run_record *const run = plain->trial.run;
    EXPECT(j, v, &plain->trial, run->ending != RUN_ENDLESS, "After the final board, %s.",
           run->fatal.text.text);
}

/* ---- Memory, and the source ---- */

static void judge_memory(judging *j, verdict *v) {
    if (waits_for_reading(j, v)) return;
    const trial *trials[MOST_BOARDS];
    int32_t count = 0;
    for (const board_case *c = j->state; c->name; c++) {
        if (c->set == RANDOM_BOARDS || c->set == CRLF_BOARDS) continue;
        const answer *const a = answer_to(j, c, j->form);
        /* A crash that costs the answer is charged by the check whose board it is. */
        const bool is_charged = a->trial.run->ending == RUN_CRASHED && a->said.after.rows == 0;
        if (!is_charged || c->set == LONE_BOARDS) trials[count++] = &a->trial;
    }
    judge_memory_in(j, v, trials, count);
}

static void forbid(judging *j, verdict *v, const token *found, const char *what) {
    failure *const f = found ? expect(j, v, NULL, false) : NULL;
    if (!f) return;
    f->text = pool_text(j->memory, "It has '%.*s', but the task allows no %s.",
                        (int)found->word.length, found->word.text, what);
    f->line = found->line;
}

static void judge_structures(judging *j, verdict *v) {
    static const char *const WORDS[] = {"struct", "union", NULL};
    forbid(j, v, find_any(&j->program->tokens, WORDS), "structures");
}

/* Only a call counts, and not one of a function that the program defines itself. */
static void judge_dynamic_memory(judging *j, verdict *v) {
    static const char *const CALLS[] = {
        "malloc",           "calloc",        "realloc",        "reallocarray", "alloca",
        "__builtin_alloca", "aligned_alloc", "posix_memalign", "strdup",       "strndup",
        "getline",          "getdelim",      "asprintf",       "mmap",         "sbrk"};
    const token_list *const source = &j->program->tokens;
    const function_list own = list_functions(source);
    for (int32_t i = 0; i < source->count; i++) {
        const token *const t = &source->items[i];
        if (t->depth == 0 || !is_at(source, i + 1, "(") || find_function(&own, t->word)) continue;
        for (int32_t call = 0; call < COUNT(CALLS); call++)
            forbid(j, v, is_at(source, i, CALLS[call]) ? t : NULL, "dynamic memory");
    }
    free(own.items);
}

/* ---- Beyond the task ---- */

static void judge_crlf(judging *j, verdict *v) {
    const board_case *const c = board_in(j, CRLF_BOARDS, 0);
    const answer *const a = answer_to(j, c, j->form | CRLF);
    const char *const usual = answer_to(j, c, j->form)->trial.run->output;
    EXPECT(j, v, &a->trial, strcmp(a->trial.run->output, usual) == 0,
           "It prints something else when the file's lines end in \\r\\n.");
}

static void judge_own_cases(judging *j, verdict *v) {
    for (int32_t which = LONE_BUBBLE; which <= BOUND; which++) {
        if (!has_passed(j, which)) return;
    }
    for (int32_t i = 0; i < j->options->own_case_count; i++) {
        const answer *const a = answer_to(j, j->options->own_cases[i], j->form);
        expect_group(j, v, a, "This board is the teacher's");
        if (has_passed(j, COUNTING) && a->deleted) expect_count(j, v, a);
    }
}

/* ---- The exercise ---- */

/* clang-format off */
static const check CHECKS[] = {
    COMMON_PENALTIES(100, "The source is not named bubbles.c.", judge_own_cases),
    [READING] = {"reading", EARNS, 10, "prints the file's board",
        "It reads the file, and prints its board first.", judge_reading},
    [SELECTION] = {"selection", EARNS, 4, "names the selected cell",
        "It prints the selected cell, with the row first and counted from 0.", judge_selection},
    [COLOUR] = {"colour", EARNS, 4, "names the colour",
        "It names the selected bubble's colour, for each of the five.", judge_colour},
    [LONE_BUBBLE] = {"lone-bubble", EARNS, 6, "deletes a lone bubble",
        "In the final board, a lone bubble is gone, and the others of its colour stay.",
        judge_lone_bubble},
    [MISSING_DIRECTION] = {"missing-direction", EARNS, 14, "deletes a neighbour on each side",
        "A neighbour of the same colour goes too: up, down, left and right.", judge_directions},
    [NOT_SPREADING] = {"not-spreading", EARNS, 25, "deletes a winding group",
        "A winding group goes whole, however long it is.", judge_spreading},
    [DIAGONALS] = {"diagonals", EARNS, 8, "leaves the diagonals",
        "A bubble that touches the group only at a corner stays.", judge_diagonals},
    [BOUND] = {"bound", EARNS, 10, "works at the edges and corners",
        "Groups at each edge and corner go, and do not wrap around.", judge_bound},
    [COUNTING] = {"count", EARNS, 9, "counts the deleted bubbles",
        "The number is that of the bubbles which it deleted.", judge_count},
    [WORDING] = {"wording", EARNS, 5, "prints the task's exact text",
        "The text is exactly that of the sample run, and then the program ends.", judge_wording},
    [MEMORY] = {"memory", EARNS, 5, "uses memory safely",
        "It stays within its arrays, sets each variable before using it, and does not crash.",
        judge_memory},
    [STRUCTURES] = {"structures", PENALTY, 100, "has a structure",
        "It has a structure or a union.", judge_structures},
    [DYNAMIC_MEMORY] = {"dynamic-memory", PENALTY, 100, "uses dynamic memory",
        "It calls malloc or the like.", judge_dynamic_memory},
    [NEEDS_LF] = {"needs-lf", ROBUSTNESS, 3, "misreads Windows line ends",
        "It misreads Windows line ends (CRLF).", judge_crlf},
};
/* clang-format on */

static const hint_owner HINTS[] = {{"swapped", "selection"},
                                   {"from-one", "selection"},
                                   {"whole-colour", "lone-bubble"},
                                   {"wraps", "bound"},
                                   {"final-board", "not-spreading"},
                                   {"uninitialised", "memory"},
                                   {"needs-crlf", "reading"},
                                   {"final-newline", "reading"},
                                   {"output", "reading"},
                                   {"nothing", "reading"},
                                   {"stops", "reading"},
                                   {"crash", "memory"},
                                   {"out-of-memory", "memory"},
                                   {"hang", "wording"},
                                   {NULL, NULL}};

static int32_t rate_form(judging *j, uint32_t form, const trial **first) {
    const answer *const pair = answer_to(j, board_in(j, PAIR_BOARDS, DEW_UP), form);
    const answer *const lone = answer_to(j, board_in(j, LONE_BOARDS, 1), form);
    *first = &pair->trial;
    const bool deletes_it = (pair->deleted & bit_of(pair->board->selected)) &&
                            (!lone->deleted || lone->deleted & bit_of(lone->board->selected));
    const bool names_it = dew_same_cell(lone->said.selected, lone->board->selected);
    return 8 * has_right_first_board(pair) + 4 * deletes_it + 2 * has_right_colour(lone) + names_it;
}

static void judge(judging *j) {
    const uint32_t forms = CRLF | NO_LAST_LINE_END | COLUMN_FIRST | COUNTED_FROM_ONE;
    j->state = (void *)list_boards(j->memory, j->options->seed);
    j->form = choose_form(j, &(form_probe){forms, rate_form, .best_rating = 8 + 4 + 2 + 1});
    run_checks(j);
}

const exercise BUBBLES_EXERCISE = {.name = "bubbles",
                                   .title = "Bubble Breaker",
                                   .files = {"bubbles.txt"},
                                   .source_name = "bubbles",
                                   .checks = CHECKS,
                                   .check_count = COUNT(CHECKS),
                                   .hints = HINTS,
                                   .read_case = read_board_case,
                                   .list_cases = list_board_cases,
                                   .judge = judge,
                                   .add_hints = add_bubbles_hints};
