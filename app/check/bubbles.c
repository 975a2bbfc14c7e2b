/* Judges an answer to the Bubble Breaker exercise: first what it says, then how it is put. */
#include "check/exercise.h"
#include "common/wording.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE = 8, AREA = SIDE * SIDE };

/* The four of NEVER and of SHORT are in the order up, down, left, right. */
enum {
    WORDING,
    OTHER_MARK,
    COLOUR_NAME,
    ECHO,
    SWAPPED,
    FROM_ONE,
    LONE_STAYS,
    DIAGONALS,
    WRAPS_ROWS,
    WRAPS_AROUND,
    WHOLE_COLOUR,
    NEVER,
    SHORT = NEVER + 4,
    NEIGHBOURS_ONLY = SHORT + 4,
    FIRST_STAYS,
    NONE_GO,
    ONE_MORE,
    ONE_LESS,
    MISCOUNT,
    SLIP_COUNT,
    ON_STEPPING = SLIP_COUNT /* a SHORT bound is tested before a step, not on arrival */
};

static const slip SLIPS[SLIP_COUNT] = {
    [WORDING] = {"wording", 10, "the wording or the spacing differs from the exercise's"},
    [OTHER_MARK] = {"wording", 10, "a deleted bubble is not shown as _"},
    [COLOUR_NAME] = {"colour", 15, "the colour's name is wrong"},
    [ECHO] = {"selection", 10, "it does not print the selected row and column as they were given"},
    [SWAPPED] = {"swapped", 20, "rows and columns are swapped: the selection gives the row first"},
    [FROM_ONE] = {"from-one", 20, "rows and columns are counted from 1, not from 0"},
    [LONE_STAYS] = {"lone-bubble", 15, "a lone bubble is not deleted"},
    [DIAGONALS] = {"diagonals", 25, "diagonals count as neighbours"},
    [WRAPS_ROWS] = {"wraps", 25, "the end of a row wraps to the next row"},
    [WRAPS_AROUND] = {"wraps", 25, "the edges wrap around"},
    [WHOLE_COLOUR] = {"whole-colour", 50, "the whole colour is deleted, linked or not"},
    [NEVER] = {"missing-direction", 30, "a direction is missing: the group never spreads up"},
    {"missing-direction", 30, "a direction is missing: the group never spreads down"},
    {"missing-direction", 30, "a direction is missing: the group never spreads left"},
    {"missing-direction", 30, "a direction is missing: the group never spreads right"},
    [SHORT] = {"bound", 20, "a bound is off by one: the group never reaches row 0"},
    {"bound", 20, "a bound is off by one: the group never reaches row 7"},
    {"bound", 20, "a bound is off by one: the group never reaches column 0"},
    {"bound", 20, "a bound is off by one: the group never reaches column 7"},
    [NEIGHBOURS_ONLY] = {"not-spreading", 50,
                         "only the bubble's own neighbours are deleted, not theirs in turn"},
    [FIRST_STAYS] = {"final-board", 25, "the selected bubble itself is not deleted"},
    [NONE_GO] =
        {"final-board", 50,
         "the final board is the initial one: nothing is deleted from the board that is printed"},
    [ONE_MORE] = {"count", 15, "the number deleted is one too many"},
    [ONE_LESS] = {"count", 15, "the number deleted is one too few"},
    [MISCOUNT] = {"count", 25, "the right bubbles go, but the number deleted is wrong"},
};

static const slip NO_BOARDS = {"output", BY_SHARE, "it does not print two boards of 8 rows of 8"};
static const slip MISREAD = {
    "reading", BY_SHARE,
    "the initial board is not that of bubbles.txt: it is misread, or changed before it is printed"};
static const slip TOO_FEW = {"final-board", BY_SHARE,
                             "part of the group is left, as when an else or an early return keeps "
                             "one direction from being tried"};
static const slip TOO_MANY = {"final-board", BY_SHARE,
                              "the final board is wrong: bubbles outside the group go or change"};

/* What a report says. */
typedef struct {
    char before[AREA], after[AREA];
    dew_cell selected;
    phrase colour;
    int32_t deleted;
} facts;

/* ---- What a program with those slips would say ---- */

static bool is_at_edge(dew_cell cell, dew_direction way) {
    return !dew_is_inside(dew_neighbour(cell, way), SIDE, SIDE);
}

static bool is_cut_off(dew_cell cell, uint32_t slips) {
    for (dew_direction way = 0; way < DEW_DIRECTIONS && !(slips & BIT(ON_STEPPING)); way++) {
        if (slips & BIT(SHORT + way) && is_at_edge(cell, way)) return true;
    }
    return false;
}

static void spread(facts *f, dew_cell cell, char colour, uint32_t slips, int32_t depth) {
    static const dew_cell STEPS[] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                     {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};
    if (slips & BIT(WRAPS_ROWS) && (cell.col < 0 || cell.col == SIDE))
        cell.row += cell.col < 0 ? -1 : 1;
    if (slips & BIT(WRAPS_AROUND)) cell.row = (cell.row + SIDE) % SIDE;
    if (slips & (BIT(WRAPS_ROWS) | BIT(WRAPS_AROUND))) cell.col = (cell.col + SIDE) % SIDE;
    if (!dew_is_inside(cell, SIDE, SIDE) || f->after[cell.row * SIDE + cell.col] != colour) return;
    if (is_cut_off(cell, slips) && depth > 0) return;
    f->after[cell.row * SIDE + cell.col] = DEW_BLANK;
    f->deleted++;
    for (int32_t way = 0; way < (slips & BIT(DIAGONALS) ? 8 : 4); way++) {
        if ((way < 4 && slips & BIT(NEVER + way)) || (slips & BIT(NEIGHBOURS_ONLY) && depth > 0))
            continue;
        const dew_cell next = {cell.row + STEPS[way].row, cell.col + STEPS[way].col};
        if (way < 4 && slips & BIT(SHORT + way) && is_at_edge(next, way)) continue;
        spread(f, next, colour, slips, depth + 1);
    }
}

static facts work_out(const test_case *c, uint32_t slips) {
    facts f = {.selected = c->selected};
    dew_cell cell =
        slips & BIT(SWAPPED) ? (dew_cell){c->selected.col, c->selected.row} : c->selected;
    if (slips & BIT(FROM_ONE)) cell = (dew_cell){cell.row - 1, cell.col - 1};
    const char colour = c->cells[cell.row * SIDE + cell.col];
    memcpy(f.before, c->cells, AREA);
    memcpy(f.after, c->cells, AREA);
    f.colour = name_colour(colour);
    spread(&f, cell, colour, slips, 0);
    for (int32_t i = 0; slips & BIT(WHOLE_COLOUR) && i < AREA; i++)
        spread(&f, (dew_cell){i / SIDE, i % SIDE}, colour, slips, 0);
    if (slips & BIT(NONE_GO) || (slips & BIT(LONE_STAYS) && f.deleted == 1))
        memcpy(f.after, f.before, AREA);
    if (slips & BIT(FIRST_STAYS)) f.after[cell.row * SIDE + cell.col] = colour;
    f.deleted += (slips & BIT(ONE_MORE) ? 1 : 0) - (slips & BIT(ONE_LESS) ? 1 : 0);
    return f;
}

enum { SELECTION_LINE = 11, COUNT_LINE = 12, AFTER_LINE = 15 };

static void write_rows(text_buffer *writer, const char cells[AREA]) {
    for (int32_t i = 0; i < AREA; i++)
        append_bytes(writer, (char[]){cells[i], (i + 1) % SIDE ? ' ' : '\n'}, 2);
}

static char *write_report(const facts *f) {
    text_buffer writer = {0};
    append(&writer, "%s", POP_HEADING);
    write_rows(&writer, f->before);
    append(&writer, "%s", describe_pop(f->selected, f->colour, f->deleted).text);
    write_rows(&writer, f->after);
    return finish_text(&writer);
}

static char *write_expected(const test_case *c) {
    const facts right = work_out(c, 0);
    return write_report(&right);
}

/* ---- What it does say, however it is put ---- */

typedef struct {
    facts facts;
    int32_t rows;                /* of both boards */
    int32_t row_lines[2 * SIDE]; /* where each thing stands in the output */
    int32_t selection_line, count_line;
} reading;

/* Eight marks, after any label: each alone, or all of them bubbles. */
static bool take_row(span line, char row[SIDE]) {
    int32_t count = 0;
    const size_t indent = strspn(line.text, " \t|[");
    const bool has_label = indent < line.length && isdigit((uint8_t)line.text[indent]) &&
                           !isdigit((uint8_t)line.text[line.length - 1]);
    for (size_t i = has_label ? indent + 1 : 0; i < line.length; i++) {
        if (strchr(" \t,|[]:", line.text[i])) continue;
        const bool is_joined = i > 0 && !strchr(" \t,|[]:", line.text[i - 1]);
        if (count == SIDE || (is_joined && !strchr("bgrvy_", tolower((uint8_t)line.text[i]))))
            return false;
        row[count++] = (char)tolower((uint8_t)line.text[i]);
    }
    return count == SIDE && memcmp(row, "01234567", SIDE) != 0;
}

static reading read_report(const char *output, dew_cell selected) {
    reading r = {.facts.deleted = -1};
    span line;
    char row[SIDE];
    for (int32_t number = 1; take_line(&output, &line); number++) {
        if (r.rows < 2 * SIDE && take_row(line, row)) {
            memcpy((r.rows < SIDE ? r.facts.before : r.facts.after) + r.rows % SIDE * SIDE, row,
                   SIDE);
            r.row_lines[r.rows++] = number;
            continue;
        }
        int32_t numbers[3];
        if (find_in(line, "0 1 2 3")) continue; /* the columns' labels */
        const int32_t count = numbers_in(line, numbers, 3);
        if (count == 3 && dew_same_cell(selected, (dew_cell){numbers[1], numbers[2]}) &&
            !dew_same_cell(selected, (dew_cell){numbers[0], numbers[1]}))
            memcpy(numbers, (int32_t[]){selected.row, selected.col, numbers[0]}, sizeof numbers);
        if (count >= 2 && r.selection_line == 0) {
            r.facts.selected = (dew_cell){numbers[0], numbers[1]};
            r.selection_line = number;
        }
        if (count % 2 == 1) {
            r.facts.deleted = numbers[count - 1];
            r.count_line = number;
        }
        for (const char *colour = "bgrvy"; *colour != '\0' && number == r.selection_line;
             colour++) {
            if (find_in(line, name_colour(*colour).text)) r.facts.colour = name_colour(*colour);
        }
        if (!*r.facts.colour.text && number == r.selection_line && find_in(line, ") is ")) {
            const char *const word = find_in(line, ") is ") + strlen(") is ");
            snprintf(r.facts.colour.text, sizeof r.facts.colour.text, "%.*s",
                     (int)strcspn(word, ".\n"), word);
        }
    }
    return r;
}

/* ---- The verdict ---- */

static verdict blame(const slip *fault, int32_t line, const facts *wanted, int32_t wanted_line) {
    verdict v = {fault, .line = line};
    char *const report = write_report(wanted);
    const span expected = line_at(report, wanted_line);
    snprintf(v.expected, sizeof v.expected, "%.*s", (int)expected.length, expected.text);
    free(report);
    return v;
}

/* Trailing spaces and outer blank lines make only a note. */
static verdict compare_text(const facts *wanted, const char *output, const slip *fault) {
    char *const report = write_report(wanted);
    const char *expected = report;
    verdict v = {.note =
                     strcmp(report, output) ? "trailing spaces or outer blank lines differ" : NULL};
    span got = {"", 0};
    span line = got;
    for (int32_t number = 1; !v.fault && (*output != '\0' || *expected != '\0'); number++) {
        const bool has_line = take_line(&output, &got);
        if (has_line && got.length == 0 && (expected == report || *expected == '\0')) continue;
        if (!take_line(&expected, &line)) line.length = 0;
        if (has_line && got.length == line.length && memcmp(got.text, line.text, got.length) == 0)
            continue;
        v = (verdict){fault, .line = has_line ? number : 0};
        snprintf(v.expected, sizeof v.expected, "%.*s", (int)line.length, line.text);
    }
    free(report);
    return v;
}

static bool differs_only_in_spacing(const facts *wanted, const char *output) {
    char *const report = write_report(wanted);
    const char *expected = report;
    for (;; expected++, output++) {
        expected += strspn(expected, " \n");
        output += strspn(output, " \t\r\n");
        if (*expected != *output || *output == '\0') break;
    }
    const bool is_same = *expected == *output;
    free(report);
    return is_same;
}

static verdict compare_boards(const reading *r, const facts *wanted, uint32_t slips) {
    for (int32_t i = 0; i < AREA; i++) {
        if (r->facts.before[i] != wanted->before[i])
            return blame(&MISREAD, r->row_lines[i / SIDE], wanted, 2 + i / SIDE);
    }
    for (int32_t i = 0; i < AREA; i++) {
        const char got = r->facts.after[i];
        const bool is_gone = wanted->after[i] == DEW_BLANK;
        const bool has_other_mark = is_gone && got != wanted->before[i];
        if (got == wanted->after[i] || (has_other_mark && slips & BIT(OTHER_MARK))) continue;
        return blame(has_other_mark ? &SLIPS[OTHER_MARK]
                     : is_gone      ? &TOO_FEW
                                    : &TOO_MANY,
                     r->row_lines[SIDE + i / SIDE], wanted, AFTER_LINE + i / SIDE);
    }
    return (verdict){0};
}

static verdict judge_as(const test_case *c, const char *output, uint32_t slips) {
    /* With these slips, a program may do anything with such a selection. */
    if (slips & BIT(FROM_ONE) && (c->selected.row == 0 || c->selected.col == 0))
        return (verdict){0};
    const facts wanted = work_out(c, slips);
    const reading r = read_report(output, c->selected);
    if (r.rows < 2 * SIDE) {
        const bool is_spacing = differs_only_in_spacing(&wanted, output);
        if (is_spacing && slips & BIT(WORDING)) return (verdict){0};
        return compare_text(&wanted, output, is_spacing ? &SLIPS[WORDING] : &NO_BOARDS);
    }
    const verdict boards = compare_boards(&r, &wanted, slips);
    const bool is_refused_start =
        is_cut_off(c->selected, slips) && memcmp(r.facts.before, r.facts.after, AREA) == 0;
    if (boards.fault && !is_refused_start) return boards;
    const bool may_miscount = slips & (BIT(MISCOUNT) | BIT(NONE_GO) | BIT(FIRST_STAYS)) ||
                              is_refused_start || (slips & BIT(LONE_STAYS) && wanted.deleted == 1);
    if (r.facts.deleted != wanted.deleted && !may_miscount)
        return blame(&SLIPS[MISCOUNT], r.count_line, &wanted, COUNT_LINE);
    if (!dew_same_cell(r.facts.selected, wanted.selected) &&
        !(slips & (BIT(ECHO) | BIT(SWAPPED) | BIT(FROM_ONE))))
        return blame(&SLIPS[ECHO], r.selection_line, &wanted, SELECTION_LINE);
    if (strcmp(r.facts.colour.text, wanted.colour.text) != 0 &&
        !(slips & (BIT(COLOUR_NAME) | BIT(SWAPPED))))
        return blame(&SLIPS[COLOUR_NAME], r.selection_line, &wanted, SELECTION_LINE);
    /* What it says has been judged, so only the frame around that is left. */
    if (slips & (BIT(WORDING) | BIT(OTHER_MARK))) return (verdict){0};
    return compare_text(&r.facts, output, &SLIPS[WORDING]);
}

static verdict judge(const test_case *c, const char *output, uint32_t slips) {
    const verdict v = judge_as(c, output, slips);
    return v.fault && slips >> SHORT & 0xF ? judge_as(c, output, slips | BIT(ON_STEPPING)) : v;
}

static bool is_meaningful(const char *output) {
    char row[SIDE];
    span line;
    for (const char *at = output; take_line(&at, &line);) {
        if (take_row(line, row)) return true;
    }
    return strcasestr(output, "Board:") != NULL;
}

/* ---- Its source ---- */

static void inspect(const token_list *source, breach breaches[MOST_BREACHES]) {
    static const slip RULES[] = {{"structures", FULL_MARK, "structures"},
                                 {"dynamic-memory", FULL_MARK, "dynamic memory"}};
    const token *const found[] = {
        find_any(source, (const char *[]){"struct", "union", NULL}),
        find_any(source,
                 (const char *[]){"malloc", "calloc", "realloc", "reallocarray", "alloca",
                                  "aligned_alloc", "posix_memalign", "strdup", "strndup", "getline",
                                  "getdelim", "asprintf", "mmap", "sbrk", NULL})};
    for (int32_t i = 0; i < MOST_BREACHES; i++) {
        if (!found[i]) continue;
        breaches[i] =
            (breach){&RULES[i], format_text("line %d has '%.*s', but the exercise allows no %s",
                                            found[i]->line, (int)found[i]->word.length,
                                            found[i]->word.text, RULES[i].text)};
    }
}

const exercise BUBBLES_EXERCISE = {
    .files = {"bubbles.txt"},
    .source_name = "bubbles",
    .naming_points = FULL_MARK,
    .slips = SLIPS,
    .slip_count = SLIP_COUNT,
    .cosmetic = BIT(WORDING) | BIT(OTHER_MARK),
    .needs = {[OTHER_LINE_END] = {"needs-crlf", 5, "it needs lines that end in CRLF"},
              [OTHER_LAST_LINE] = {"final-newline", 5,
                                   "it cannot read a file whose last line has a line end"},
              [PACKED] = {"reading", 30,
                          "it takes the spaces between the bubbles for bubbles, and works only on "
                          "rows without them"},
              [ONE_LINE] = {"reading", 30,
                            "it takes spaces and line ends for bubbles, as \"%c\" does without a "
                            "space before it: write \" %c\""}},
    .list_cases = list_bubbles_cases,
    .write_input = write_bubbles_input,
    .write_expected = write_expected,
    .judge = judge,
    .is_meaningful = is_meaningful,
    .inspect = inspect,
};
