/* Judges an answer to the botanist exercise by its cry: could any walk have ended so? */
#include "check/exercise.h"
#include "common/wording.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Where two would explain the same answers, the narrower comes first. */
enum {
    WORDING,
    SWAPPED,
    FROM_ONE,
    CRIES_AGAIN,
    FIRST_DIGIT,
    STEP_TOO_MANY,
    STEP_TOO_FEW,
    LAST_DROP,
    BEFORE_FLOWER,
    BEFORE_FAINT,
    GIVES_UP,
    FREE_RETURN,
    BUMPS_COST,
    DIAGONALS,
    SLIP_COUNT
};

#define CELL_BEFORE                                                                                \
    { "cell-before", 10, "the cry names the cell before his last step, not the one that he is on" }

static const slip SLIPS[SLIP_COUNT] = {
    [WORDING] = {"wording", 10, "the wording of the cry differs from the exercise's"},
    [SWAPPED] = {"swapped", 10, "rows and columns are swapped: the cry must give the row first"},
    [FROM_ONE] = {"from-one", 10, "rows and columns are counted from 1, not from 0"},
    [CRIES_AGAIN] = {"cries-again", 15,
                     "he cries out more than once: the search goes on, or its callers cry too, "
                     "after it has ended"},
    [FIRST_DIGIT] = {"water", 20, "only the first digit of the water is read"},
    [STEP_TOO_MANY] = {"water", 20, "the water is off by one: he takes a step too many"},
    [STEP_TOO_FEW] = {"water", 20, "the water is off by one: he takes a step too few"},
    [LAST_DROP] = {"water", 20,
                   "the last drop does not count: he faints on the flower, because the water is "
                   "tested first"},
    [BEFORE_FLOWER] = CELL_BEFORE,
    [BEFORE_FAINT] = CELL_BEFORE,
    [GIVES_UP] = {"gives-up", 20,
                  "he gives up in a dead end with water left, instead of going back"},
    [FREE_RETURN] = {"free-return", 15,
                     "he goes back for free, but every step costs 1 ml, also out of a dead end"},
    [BUMPS_COST] =
        {"bumps-cost", 20,
         "he loses water without moving, as when a step that a tree blocks costs 1 ml too"},
    [DIAGONALS] = {"diagonals", 25, "diagonals count as neighbours"},
};

static const slip NO_CRY = {"no-cry", BY_SHARE,
                            "he never cries out: it ends without 'I have found it' or 'Help!'"};
static const slip OFF_THE_MAP = {
    "off-the-map", BY_SHARE, "he ends off the map: the test for its edge is missing or off by one"};
static const slip ON_A_TREE = {"on-a-tree", BY_SHARE,
                               "he faints on a tree: trees do not stop him, or the map is misread"};
static const slip FALSE_FIND = {"wrong-place", BY_SHARE, "he finds the flower where it is not"};
static const slip ON_THE_FLOWER = {"misses-flower", BY_SHARE,
                                   "he faints on the flower: he does not notice it"};
static const slip NEVER_FINDS = {
    "misses-flower", BY_SHARE,
    "he faints though he could not miss the flower: he does not notice it, or stops early"};
static const slip CUT_OFF = {"wrong-place", BY_SHARE, "he ends where no walk could take him"};
static const slip TOO_FAR = {"too-far", BY_SHARE,
                             "he walks farther than his water allows: not every step costs 1 ml"};
static const slip TOO_SOON = {"wrong-place", BY_SHARE,
                              "he faints too soon: no walk that spends 1 ml a step runs dry there"};

typedef struct {
    dew_cell cell;
    bool has_found;
} ending;

/* ---- Where a walk can end ---- */

typedef struct {
    const test_case *c;
    dew_cell start;
    int32_t distance[MOST_SIDE][MOST_SIDE]; /* -1 where he cannot come */
    int32_t reached, links;                 /* of open ground: cells, and steps between them */
    bool reaches_flower;
} survey;

static char ground_at(const test_case *c, dew_cell cell) {
    if (!dew_is_inside(cell, c->rows, c->cols)) return '#';
    const char mark = c->cells[cell.row * c->cols + cell.col];
    return (char)(mark == 'B' ? '.' : mark);
}

static int32_t count_neighbours(const test_case *c, dew_cell cell, char ground) {
    int32_t count = 0;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        count += ground_at(c, dew_neighbour(cell, way)) == ground;
    return count;
}

static survey take_survey(const test_case *c) {
    const int32_t start =
        (int32_t)((const char *)memchr(c->cells, 'B', sizeof c->cells) - c->cells);
    survey s = {c, .start = {start / c->cols, start % c->cols}};
    dew_cell queue[MOST_SIDE * MOST_SIDE] = {s.start};
    memset(s.distance, -1, sizeof s.distance);
    s.distance[s.start.row][s.start.col] = 0;
    for (int32_t count = 1; s.reached < count; s.reached++) {
        const dew_cell from = queue[s.reached];
        s.links += count_neighbours(c, from, '.');
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
            const dew_cell to = dew_neighbour(from, way);
            if (ground_at(c, to) == '#' || s.distance[to.row][to.col] >= 0) continue;
            s.distance[to.row][to.col] = s.distance[from.row][from.col] + 1;
            s.reaches_flower |= ground_at(c, to) == 'F';
            if (ground_at(c, to) == '.') queue[count++] = to;
        }
    }
    return s;
}

static const slip *judge_faint(const survey *s, dew_cell cell, int32_t water, uint32_t slips) {
    /* A random walk misses the flower here less than once in 10^15 times. */
    enum { FEW_CELLS = 3, PLENTY = 400 };
    const int32_t distance = s->distance[cell.row][cell.col];
    const int32_t exits = count_neighbours(s->c, cell, '.');
    /* Having seen all there is, he may stop anywhere: the exercise does not say. */
    if (!s->reaches_flower || distance == water) return NULL;
    if (slips & BIT(GIVES_UP) && distance > 0 && (exits == 1 || s->links >= 2 * s->reached))
        return NULL;
    if (s->reached <= FEW_CELLS && water >= PLENTY) return &NEVER_FINDS;
    if (slips & BIT(FREE_RETURN) && distance > 0 && s->reached > water) return NULL;
    return slips & BIT(BUMPS_COST) || ((water - distance) % 2 == 0 && exits > 0) ? NULL : &TOO_SOON;
}

/* NULL where some walk ends so. */
static const slip *judge_ending(const survey *s, ending end, uint32_t slips) {
    if (slips & BIT(SWAPPED)) end.cell = (dew_cell){end.cell.col, end.cell.row};
    if (slips & BIT(FROM_ONE)) end.cell = (dew_cell){end.cell.row - 1, end.cell.col - 1};
    if (!dew_is_inside(end.cell, s->c->rows, s->c->cols)) return &OFF_THE_MAP;
    const char ground = ground_at(s->c, end.cell);
    const int32_t distance = s->distance[end.cell.row][end.cell.col];
    int32_t bottle = s->c->water;
    while (slips & BIT(FIRST_DIGIT) && bottle > 9) bottle /= 10;
    const bool stops_short = slips & BIT(STEP_TOO_FEW) ||
                             (slips & BIT(BEFORE_FLOWER) && end.has_found) ||
                             (slips & BIT(BEFORE_FAINT) && !end.has_found);
    const int32_t water = MAX(bottle - stops_short, 0) + (slips & BIT(STEP_TOO_MANY) ? 1 : 0);
    if (slips & BIT(LAST_DROP) && ground == 'F') end.has_found = true;
    if (end.has_found &&
        (slips & BIT(BEFORE_FLOWER) ? !count_neighbours(s->c, end.cell, 'F') : ground != 'F'))
        return &FALSE_FIND;
    if (!end.has_found && ground != '.') return ground == '#' ? &ON_A_TREE : &ON_THE_FLOWER;
    if (slips & BIT(DIAGONALS)) {
        /* Loosely: whether the cell is within reach of a king's moves. */
        const int32_t moves =
            MAX(abs(end.cell.row - s->start.row), abs(end.cell.col - s->start.col));
        return moves > water ? &TOO_FAR : moves == 0 && water == 1 ? &TOO_SOON : NULL;
    }
    if (distance < 0 || distance > water) return distance < 0 ? &CUT_OFF : &TOO_FAR;
    return end.has_found ? NULL : judge_faint(s, end.cell, water, slips);
}

/* All the right endings, a find first. */
static int32_t list_endings(const survey *s, ending found[MOST_SIDE * MOST_SIDE]) {
    const int32_t area = s->c->rows * s->c->cols;
    int32_t count = 0;
    for (int32_t i = 0; i < 2 * area; i++) {
        const ending end = {{i % area / s->c->cols, i % s->c->cols}, i < area};
        if (!judge_ending(s, end, 0)) found[count++] = end;
    }
    return count;
}

static char *write_expected(const test_case *c) {
    enum { MOST_LISTED = 100 };
    const survey s = take_survey(c);
    ending endings[MOST_SIDE * MOST_SIDE];
    const int32_t count = list_endings(&s, endings);
    text_buffer writer = {0};
    for (int32_t i = 0; i < MIN(count, MOST_LISTED); i++)
        append(&writer, "%s%s\n", i > 0 ? "or " : "",
               cry_at(endings[i].cell, endings[i].has_found).text);
    if (count > MOST_LISTED) append(&writer, "or one of %d other places\n", count - MOST_LISTED);
    return finish_text(&writer);
}

/* ---- What it printed ---- */

typedef struct {
    ending end;
    int32_t line, second_line; /* 0 where there is none */
    bool is_worded_right, is_exact;
} cry;

static bool take_cell(span line, const char *from, dew_cell *cell) {
    int32_t numbers[2];
    if (!from || numbers_in((span){from, line.length - (size_t)(from - line.text)}, numbers, 2) < 2)
        return false;
    *cell = (dew_cell){numbers[0], numbers[1]};
    return true;
}

/* A cry in the exercise's words counts before one in other words, and that before the last line
 * with a word and two numbers. */
static cry hear(const test_case *c, const char *output) {
    cry heard[3] = {0};
    span line;
    for (int32_t number = 1; take_line(&output, &line); number++) {
        const char *const found = find_in(line, "I have found it on");
        const char *const exact = found ? found : find_in(line, "Help! I am on");
        const char *const help = find_in(line, "help");
        const char *const loose = help ? help : find_in(line, "found");
        dew_cell cell;
        const int32_t rank = take_cell(line, exact, &cell)   ? 0
                             : take_cell(line, loose, &cell) ? 1
                                                             : 2;
        if (rank == 2 &&
            !(memchr(line.text, '(', line.length) && take_cell(line, line.text, &cell)))
            continue;
        if (rank < 2 && heard[rank].line > 0) {
            if (heard[rank].second_line == 0) heard[rank].second_line = number;
            continue;
        }
        const bool has_found = rank == 0   ? found != NULL
                               : rank == 1 ? !help && !find_in(line, "not")
                                           : ground_at(c, cell) == 'F';
        const phrase words = cry_at(cell, has_found);
        heard[rank] = (cry){{cell, has_found},
                            number,
                            0,
                            rank == 0,
                            memmem(line.text, line.length, words.text, strlen(words.text)) != NULL};
    }
    return heard[0].line ? heard[0] : heard[1].line ? heard[1] : heard[2];
}

static verdict judge(const test_case *c, const char *output, uint32_t slips) {
    const survey s = take_survey(c);
    const cry heard = hear(c, output);
    verdict v = {heard.line ? judge_ending(&s, heard.end, slips) : &NO_CRY, .line = heard.line};
    ending shown = heard.end;
    if (v.fault) {
        /* Of all that would be right, show the nearest to what he said. */
        ending endings[MOST_SIDE * MOST_SIDE];
        int32_t least = INT32_MAX;
        v.others = list_endings(&s, endings) - 1;
        for (const ending *e = endings; e <= endings + v.others; e++) {
            const int32_t gap = (e->has_found != heard.end.has_found) * 1000 +
                                MIN(abs(e->cell.row - heard.end.cell.row), 99) +
                                MIN(abs(e->cell.col - heard.end.cell.col), 99);
            if (gap < least) shown = *e, least = gap;
        }
    } else if (!heard.is_worded_right && !(slips & BIT(WORDING))) {
        v.fault = &SLIPS[WORDING];
    } else if (heard.second_line > 0 && !(slips & BIT(CRIES_AGAIN))) {
        return (verdict){&SLIPS[CRIES_AGAIN], .line = heard.second_line};
    } else if (heard.is_worded_right && !heard.is_exact) {
        v.note = "the cry's spacing or punctuation differs";
    }
    snprintf(v.expected, sizeof v.expected, "%.90s", cry_at(shown.cell, shown.has_found).text);
    return v;
}

static int32_t count_trees(span row) {
    int32_t count = 0;
    for (size_t i = 0; i < row.length; i++) count += row.text[i] == '#';
    return count;
}

/* Lines with no word in them, as a map has in whatever marks. */
static int32_t count_drawn_lines(const char *output) {
    int32_t count = 0;
    for (span line; take_line(&output, &line);) {
        int32_t letters = 0;
        for (size_t i = 0; i < line.length && letters < 3; i++)
            letters = islower((uint8_t)line.text[i]) ? letters + 1 : 0;
        count += line.length > 0 && letters < 3;
    }
    return count;
}

/* Any layout will do, so each row is known by its number of trees, to which a frame or padding may
 * add the same everywhere. */
static bool shows_map(const test_case *c, const char *output) {
    if (!strchr(output, '#')) return count_drawn_lines(output) >= c->rows;
    span line;
    for (const char *start = output; *start != '\0'; take_line(&start, &line)) {
        int32_t row = 0;
        int32_t extra = -1;
        for (const char *at = start; row < c->rows && take_line(&at, &line);) {
            const int32_t more =
                count_trees(line) - count_trees((span){c->cells + row * c->cols, (size_t)c->cols});
            if (row > 0 && count_trees(line) == 0 && more != extra) continue;
            if (more < 0 || (row > 0 && more != extra)) break;
            extra = more;
            row++;
        }
        if (row == c->rows) return true;
    }
    return false;
}

static bool is_meaningful(const char *output) {
    return strcasestr(output, "help") || strcasestr(output, "found it") ||
           count_drawn_lines(output) >= 3;
}

/* ---- Its source ---- */

static void inspect(const token_list *source, breach breaches[MOST_BREACHES]) {
    static const slip NAMES = {"required-names", 10, NULL};
    static const slip LOOP = {"not-recursive", 20, NULL};
    static const char *const REQUIRED[] = {"init_game", "print_map", "search"};
    text_buffer missing = {0};
    for (int32_t i = 0; i < COUNT(REQUIRED); i++) {
        if (!defines(source, REQUIRED[i]))
            append(&missing, "%s%s", missing.length ? " or " : "", REQUIRED[i]);
    }
    if (missing.length > 0)
        breaches[0] = (breach){
            &NAMES, format_text("it has no function %s, which the exercise names", missing.text)};
    free(missing.text);
    if (!recurses(source, defines(source, "search") ? "search" : "main"))
        breaches[1] =
            (breach){&LOOP, format_text("the search is not recursive: it never calls itself")};
}

const exercise BOTANIST_EXERCISE = {
    .files = {"init.csv", "init.txt"},
    .naming_points = 5,
    .has_chance = true,
    .slips = SLIPS,
    .slip_count = SLIP_COUNT,
    .cosmetic = BIT(WORDING) | BIT(SWAPPED) | BIT(FROM_ONE) | BIT(CRIES_AGAIN),
    .needs = {[OTHER_LINE_END] = {"needs-lf", 5,
                                  "it cannot read lines that end in CRLF, as the exercise's own "
                                  "file has: it takes the '\\r' for a cell or a part of one"},
              [OTHER_LAST_LINE] =
                  {"needs-final-newline", 5,
                   "it needs a line end after the last row, which the exercise's own file lacks"},
              [BARE_CELLS] = {"needs-bare-cells", 5,
                              "it miscounts the columns where an empty cell holds a space, as in "
                              "the exercise's own file"},
              [PADDED] = {"fixed-size", 20,
                          "it works only on a map of 10 x 10: it does not use the size on the "
                          "file's second line"}},
    .needs_sign = BIT(DIAGONALS),
    .sign = &TOO_FAR,
    .most_telling = &OFF_THE_MAP,
    .list_cases = list_botanist_cases,
    .write_input = write_botanist_input,
    .write_expected = write_expected,
    .judge = judge,
    .is_meaningful = is_meaningful,
    .shows_map = shows_map,
    .inspect = inspect,
};
