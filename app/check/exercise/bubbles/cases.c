#include "check/exercise/bubbles/cases.h"

#include <assert.h>
#include <string.h>

static const char COLOURS[] = "rbgvy";

/* S is the selected bubble, and each o has its colour. A dot has some other colour, and a letter is
 * itself. A plain board's group keeps clear of the edges, and other bubbles of its colour lie apart
 * from it. All but the colours' own boards select red, so that a fault with one colour shows once.
 */
typedef struct {
    const char *name;
    board_set set;
    const char *rows;
} drawing;

#define LONE ".....o../.....o../......../..o..S../......../......../.oo...../........"
#define PAIR "......../.oo.o.../......../....S.../....o.../......../......../........"

static const drawing DRAWINGS[] = {
    {"random-1", RANDOM_BOARDS, LONE},
    {"random-2", RANDOM_BOARDS, LONE},
    {"lone-bubble", LONE_BOARDS, LONE},
    {"lone-bubble-2", LONE_BOARDS,
     "......../....oo../......../......../......../..S...o./......../..o....."},
    {"red", COLOUR_BOARDS, PAIR},
    {"blue", COLOUR_BOARDS, PAIR},
    {"green", COLOUR_BOARDS, PAIR},
    {"violet", COLOUR_BOARDS, PAIR},
    {"yellow", COLOUR_BOARDS, PAIR},
    {"up", PAIR_BOARDS, "......../......../....o.../....S.../......../......../.oo.o.../........"},
    {"down", PAIR_BOARDS, PAIR},
    {"left", PAIR_BOARDS,
     "......../......../......../......../..oS..o./......o./......../........"},
    {"right", PAIR_BOARDS,
     "......../......../......../......../.o.So.../.o....../......../........"},
    {"bend", WINDING_BOARDS,
     "......../......../..S...../..o...../..ooo.../......../.....oo./........"},
    {"hook", WINDING_BOARDS,
     "......../.oo...../......../...ooo../...o.o../.....o../....So../........"},
    {"blot", WINDING_BOARDS,
     "......../...o..../..oS..../.ooo..o./.oooooo./...o..o./.o....../.o......"},
    {"branches", WINDING_BOARDS,
     "......../..ooo.../....o.o./..ooSoo./..o.o.../....oo../.o....../.o......"},
    {"ring", WINDING_BOARDS,
     "......../.ooooo../.o...o../.o.o.S../.o...o../.ooooo../......../......oo"},
    {"spiral", LONG_BOARDS,
     "......../.oooooo./......o./.oooo.o./.o..S.o./.o....o./.oooooo./........"},
    {"snake", LONG_BOARDS,
     "......../.ooo.oS./.o.o.o../.o.o.o../.o.o.o../.o.o.o../.o.ooo../........"},
    {"diagonals", DIAGONAL_BOARDS,
     "......../......../...o.o../....S.../...o.o../......../.oo...../........"},
    {"diagonals-of-a-pair", DIAGONAL_BOARDS,
     "......../......../..o..o../...So.../..o..o../......../......../oo......"},
    {"top-edge", EDGE_BOARDS,
     "..ooo.../...o..../...S..../......../......../.....oo./......../........"},
    {"bottom-edge", EDGE_BOARDS,
     "......../......../.oo...../......../......../....S.../....o.../...ooo.."},
    {"left-edge", EDGE_BOARDS,
     "......../......../o......./ooS...../o......./.....oo./......../........"},
    {"right-edge", EDGE_BOARDS,
     "......../......../.oo...../.......o/.....Soo/.......o/......../........"},
    {"sample-1", EDGE_BOARDS,
     "brgvybrg/brgvybrg/brgSybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg/brgvybrg"},
    {"sample-2", EDGE_BOARDS,
     "brgvybrg/vrvvybrv/brvSybrg/bvvvybvg/bvvvvvvg/vrgvybvg/brgvyvrv/brgvybrg"},
    {"top-left", CORNER_BOARDS,
     "So....../o......./......../......../....oo../......../......../........"},
    {"top-right", CORNER_BOARDS,
     "......oS/.......o/......../......../..oo..../......../......../........"},
    {"bottom-left", CORNER_BOARDS,
     "......../......../......../....oo../......../......../o......./So......"},
    {"bottom-right", CORNER_BOARDS,
     "......../......../......../..oo..../......../......../.......o/......oS"},
    {"whole-board", CORNER_BOARDS,
     "oooooooo/oooooooo/oooooooo/ooooSooo/oooooooo/oooooooo/oooooooo/oooooooo"},
    {"across-the-top", WRAP_BOARDS,
     "...So.../......../......../......../......../......../......../...oo..."},
    {"across-the-bottom", WRAP_BOARDS,
     "...oo.../......../......../......../......../......../......../...So..."},
    {"across-the-left", WRAP_BOARDS,
     "......../......../.......o/S......o/o......o/......../......../........"},
    {"across-the-right", WRAP_BOARDS,
     "......../......../......../o......S/o......o/o......./......../........"},
    {"other-line-ends", CRLF_BOARDS, LONE},
};

/* ---- Colouring them ---- */

/* The four colours that are not selected, in an order that the seed decides. */
static void shuffle_others(char selected, uint64_t seed, char others[4]) {
    dew_random random = {seed};
    int32_t count = 0;
    for (const char *colour = COLOURS; *colour != '\0'; colour++) {
        if (*colour == selected) continue;
        const int32_t place = dew_random_below(&random, count + 1);
        if (place < count) others[count] = others[place];
        others[place] = *colour;
        count++;
    }
}

/* Which of a plain board's other bubbles are alike does not depend on the seed, so the seed cannot
 * change what a faulty program deletes. The two random boards differ in each of theirs, so that no
 * cell can be right in both by luck. */
static board_case colour_in(const drawing *d, int32_t number, uint64_t seed) {
    const bool is_sample = strchr(d->rows, 'v') != NULL;
    const char selected = (char)(d->set == COLOUR_BOARDS ? *d->name : is_sample ? 'v' : 'r');
    char others[4];
    shuffle_others(selected, d->set == RANDOM_BOARDS ? seed : dew_mix(seed) + (uint64_t)number,
                   others);
    dew_random random = {seed};
    board_case c = {d->name, .set = d->set};
    assert(strlen(d->rows) == AREA + SIDE - 1);
    for (int32_t i = 0; i < AREA; i++) {
        const dew_cell cell = cell_of(i, SIDE);
        const int32_t other = d->set == RANDOM_BOARDS ? dew_random_below(&random, 4) + number
                                                      : cell.row + 2 * cell.col;
        c.cells[i] = d->rows[i + cell.row];
        if (c.cells[i] == 'S') c.selected = cell;
        if (c.cells[i] == 'S' || c.cells[i] == 'o') c.cells[i] = selected;
        if (c.cells[i] == '.') c.cells[i] = others[other % 4];
    }
    return c;
}

const board_case *list_boards(pool *memory, uint64_t seed) {
    board_case *const boards = pool_alloc(memory, (COUNT(DRAWINGS) + 1) * sizeof *boards);
    for (int32_t i = 0; i < COUNT(DRAWINGS); i++) boards[i] = colour_in(&DRAWINGS[i], i, seed);
    return boards;
}

/* ---- The right answer ---- */

char colour_of(const board_case *c) {
    return c->cells[index_of(c->selected, SIDE)];
}

static void spread(const board_case *c, dew_cell cell, cell_set *group) {
    if (!dew_is_inside(cell, SIDE, SIDE) || *group & bit_of(cell)) return;
    if (c->cells[index_of(cell, SIDE)] != colour_of(c)) return;
    *group |= bit_of(cell);
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        spread(c, dew_neighbour(cell, way), group);
}

cell_set group_of(const board_case *c) {
    cell_set group = 0;
    spread(c, c->selected, &group);
    return group;
}

void delete_cells(const board_case *c, cell_set deleted, char cells[AREA]) {
    for (int32_t i = 0; i < AREA; i++) cells[i] = (char)(deleted >> i & 1 ? '_' : c->cells[i]);
}

static void write_rows(text_buffer *text, const char cells[AREA], uint32_t form) {
    const char *const gap = form & NO_SPACES ? "" : " ";
    const char *const row_end = form & NO_ROW_ENDS ? "" : line_end_in(form);
    for (int32_t i = 0; i < AREA; i++)
        append(text, "%c%s", cells[i], (i + 1) % SIDE ? gap : row_end);
}

static char *write_answer(const board_case *c) {
    const cell_set group = group_of(c);
    char after[AREA];
    delete_cells(c, group, after);
    text_buffer text = {0};
    append(&text, "%s", POP_HEADING);
    write_rows(&text, c->cells, 0);
    append(&text, "%s",
           describe_pop(c->selected, name_colour(colour_of(c)), __builtin_popcountll(group)).text);
    write_rows(&text, after, 0);
    return finish_text(&text);
}

/* ---- Files ---- */

kept_case write_board_case(pool *memory, const board_case *c, uint32_t form) {
    static const char *const FORMS[] = {"column-first", "from-one", "no-spaces", "one-line", NULL};
    const int32_t first = (form & COUNTED_FROM_ONE) != 0;
    const dew_cell at = c->selected;
    const dew_cell written = form & COLUMN_FIRST ? (dew_cell){at.col, at.row} : at;
    text_buffer file = {0};
    write_rows(&file, c->cells, form);
    append(&file, "%d %d%s", written.row + first, written.col + first,
           form & NO_LAST_LINE_END ? "" : line_end_in(form));
    return (kept_case){pool_text(memory, "%s%s", c->name, name_form(form, FORMS).text),
                       pool_adopt(memory, finish_text(&file)), pool_adopt(memory, write_answer(c))};
}

const kept_case *list_board_cases(pool *memory, const check_options *options) {
    const size_t most = (size_t)(COUNT(DRAWINGS) + options->own_case_count + 1);
    kept_case *const cases = pool_alloc(memory, most * sizeof *cases);
    int32_t count = 0;
    for (const board_case *c = list_boards(memory, options->seed); c->name; c++) {
        if (c->set != CRLF_BOARDS || options->is_strict)
            cases[count++] = write_board_case(memory, c, c->set == CRLF_BOARDS ? CRLF : 0);
    }
    for (int32_t i = 0; i < options->own_case_count; i++)
        cases[count++] = write_board_case(memory, options->own_cases[i], 0);
    return cases;
}

/* Returns why it cannot be a case, or NULL. */
static const char *take_board(const dew_board_set *set, board_case *c) {
    const dew_board *const board = dew_board_set_board(set, 0);
    if (dew_board_rows(board) != SIDE || dew_board_cols(board) != SIDE)
        return "a case must have 8 rows of 8 bubbles";
    if (!dew_board_set_selection(set, &c->selected))
        return "a case must end with the selected row and column";
    for (int32_t i = 0; i < AREA; i++) {
        c->cells[i] = dew_board_at(board, cell_of(i, SIDE));
        if (!strchr(COLOURS, c->cells[i]))
            return "a case may only have the colours b, g, r, v and y";
    }
    return NULL;
}

dew_status read_board_case(pool *memory, const char *name, file_content file, const void **read,
                           dew_error *error) {
    dew_board_set *set;
    TRY(dew_board_set_read(file.bytes, file.size, &set, error));
    board_case *const c = pool_alloc(memory, sizeof *c);
    c->name = name;
    *read = c;
    const dew_status status = dew_board_set_expect_one(set, "give each a --case of its own", error);
    const char *const refusal = status == DEW_OK ? take_board(set, c) : NULL;
    dew_board_set_free(set);
    return refusal ? refuse_input(error, 0, "%s", refusal) : status;
}
