/* Judges an answer to the botanist exercise by its cry: could any walk have ended so? */
#include "base/text.h"
#include "base/writer.h"
#include "check/exercise.h"
#include "forest/map.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    RIGHT,
    SWAPPED,
    FROM_ONE,
    STEP_TOO_MANY,
    STEP_TOO_FEW,
    LAST_DROP,
    DIAGONALS,
    READING_COUNT
} reading;

typedef struct {
    dew_cell cell;
    bool has_found;
} ending;

static dew_forest *read_case(const char *input) {
    dew_forest *forest;
    dew_error error;
    insist(dew_forest_read(input, strlen(input), &forest, &error), "dewdrop", &error);
    return forest;
}

/* NULL where some walk with that water ends so. */
static const char *find_fault(const dew_forest *forest, int32_t water, ending end) {
    const dew_ground ground = dew_forest_at(forest, end.cell);
    if (!dew_is_inside(end.cell, forest->rows, forest->cols)) return "he ends off the map";
    if (end.has_found && ground != DEW_FLOWER) return "he finds the flower where it is not";
    if (!end.has_found && ground != DEW_OPEN)
        return ground == DEW_TREE ? "he faints on a tree" : "he faints on the flower";
    dew_flood flood;
    dew_error error;
    insist(dew_flood_forest(forest, false, &flood, &error), "dewdrop", &error);
    const int32_t distance = flood.distances[dew_spot(dew_stride(forest), end.cell)];
    const bool is_hopeless = flood.nearest_flower == DEW_UNREACHED;
    dew_flood_clear(&flood);
    if (distance == DEW_UNREACHED) return "he ends where no walk could take him";
    if (distance > water) return "he walks farther than his water allows";
    /* Having seen all there is, he may stop anywhere: the exercise does not say. */
    if (end.has_found || is_hopeless || distance == water) return NULL;
    for (int32_t way = 0; way < 4 && (water - distance) % 2 == 0; way++) {
        if (dew_forest_at(forest, dew_neighbour(end.cell, way)) == DEW_OPEN) return NULL;
    }
    return "no walk that spends 1 ml a step runs dry there";
}

/* Loosely: whether the cell is within reach of a king's moves. */
static bool fits_diagonals(const dew_forest *forest, ending end) {
    const int32_t distance =
        DEW_MAX(abs(end.cell.row - forest->botanist.row), abs(end.cell.col - forest->botanist.col));
    if (dew_forest_at(forest, end.cell) != (end.has_found ? DEW_FLOWER : DEW_OPEN)) return false;
    return distance == 0 ? forest->water != 1 : distance <= forest->water;
}

static bool fits(const dew_forest *forest, reading how, ending end) {
    const int32_t water =
        forest->water + (how == STEP_TOO_MANY) - (how == STEP_TOO_FEW && forest->water > 0);
    if (how == DIAGONALS) return fits_diagonals(forest, end);
    if (how == SWAPPED) end.cell = (dew_cell){end.cell.col, end.cell.row};
    if (how == FROM_ONE) end.cell = (dew_cell){end.cell.row - 1, end.cell.col - 1};
    /* Looking at the bottle before the ground, he faints on the flower itself. */
    if (how == LAST_DROP && dew_forest_at(forest, end.cell) == DEW_FLOWER) end.has_found = true;
    return !find_fault(forest, water, end);
}

static char *expect(const char *input) {
    enum { MOST_LISTED = 8 };
    dew_forest *const forest = read_case(input);
    dew_writer writer = {0};
    const int32_t area = forest->rows * forest->cols;
    int32_t count = 0;
    for (int32_t i = 0; i < 2 * area; i++) {
        const ending end = {{i % area / forest->cols, i % forest->cols}, i < area};
        if (find_fault(forest, forest->water, end) || ++count > MOST_LISTED) continue;
        dew_write(&writer, "%s%s\n", count > 1 ? "or " : "",
                  dew_cry_at(end.cell, end.has_found).text);
    }
    if (count > MOST_LISTED) dew_write(&writer, "or one of %d other places\n", count - MOST_LISTED);
    dew_forest_free(forest);
    return finish_text(&writer);
}

static bool take_coordinate(const char **text, int32_t *coordinate) {
    int64_t number;
    if (!dew_take_number(text, &number)) return false;
    *coordinate = (int32_t)DEW_MAX(-2, DEW_MIN(number, DEW_MAX_SIDE));
    return true;
}

/* Returns how many cries there are, and the last. */
static int32_t hear_cries(const char *output, ending *end) {
    int32_t count = 0;
    for (int32_t kind = 0; kind < 2; kind++) {
        dew_cry words = dew_cry_at((dew_cell){0, 0}, kind);
        words.text[strcspn(words.text, "(") - 1] = '\0';
        for (const char *at = output; (at = strcasestr(at, words.text));) {
            ending heard = {.has_found = kind};
            at += strlen(words.text);
            at += strspn(at, " (");
            if (!take_coordinate(&at, &heard.cell.row) || !take_coordinate(&at, &heard.cell.col))
                continue;
            *end = heard;
            count++;
        }
    }
    return count;
}

static judgement judge_cry(const char *input, const char *output) {
    ending end;
    const int32_t cries = hear_cries(output, &end);
    if (cries != 1)
        return (judgement){.fault = cries == 0
                                        ? "he never cries out, or not in the exercise's words"
                                        : "he cries out more than once"};
    dew_forest *const forest = read_case(input);
    judgement found = {.fault = find_fault(forest, forest->water, end)};
    if (!found.fault && !strstr(output, dew_cry_at(end.cell, end.has_found).text))
        found.note = "the cry's spacing or punctuation differs";
    for (reading how = RIGHT; how < READING_COUNT; how++)
        found.fits |= (uint32_t)fits(forest, how, end) << how;
    /* Many faults end within a king's reach: only his first step shows a diagonal for sure. */
    if (forest->water != 1 || !found.fault) found.fits_loosely = 1U << DIAGONALS;
    dew_forest_free(forest);
    return found;
}

/* An unset map prints its open ground as NULs, which a terminal does not show. */
static judgement judge(const char *input, const file_content *output) {
    char *const text = need(calloc(output->size + 1, 1));
    for (size_t i = 0; i < output->size; i++)
        text[i] = (char)(output->bytes[i] ? output->bytes[i] : ' ');
    const judgement found = judge_cry(input, text);
    free(text);
    return found;
}

const exercise BOTANIST_EXERCISE = {
    {"init.csv", "init.txt"},
    {[SWAPPED] = "rows and columns are swapped",
     [FROM_ONE] = "rows and columns are counted from 1",
     [STEP_TOO_MANY] = "the water is off by one: he takes a step too many",
     [STEP_TOO_FEW] = "the water is off by one: he takes a step too few",
     [LAST_DROP] = "the water is off by one: the last drop does not count",
     [DIAGONALS] = "diagonals count as neighbours"},
    list_botanist_cases,
    expect,
    judge,
    NULL};
