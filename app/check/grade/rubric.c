#include "check/grade/rubric.h"

#include "check/text.h"

#include <string.h>

#define NONE NOT_IN_EXERCISE

/* The points are for Bubble Breaker, and then for the botanist. Each task.md states them too. */
const rubric_row RUBRIC_ROWS[FAULT_COUNT] = {
    [NO_FAULT] = {"", {NONE, NONE}, OF_SHAPE, false, ""},
    [COMPILE] = {"compile", {100, 100}, OF_SHAPE, false, "It does not compile."},
    [UNUSABLE] = {"unusable",
                  {100, 100},
                  OF_SHAPE,
                  false,
                  "The hand-in holds no program, or cannot be opened."},
    [NAMING] = {"naming", {100, 5}, OF_SHAPE, false, "The files are not named as the task asks."},
    [STRUCTURES] = {"structures", {100, NONE}, OF_SHAPE, false, "It has a structure or a union."},
    [DYNAMIC_MEMORY] =
        {"dynamic-memory", {100, NONE}, OF_SHAPE, false, "It calls malloc or the like."},
    [REQUIRED_NAMES] =
        {"required-names", {NONE, 10}, OF_SHAPE, false, "It lacks init_game, print_map or search."},
    [NAME_SPELLING] = {"name-spelling",
                       {NONE, 2},
                       OF_SHAPE,
                       false,
                       "A required name has different capitals or underscores."},
    [NOT_RECURSIVE] =
        {"not-recursive", {NONE, 20}, OF_SHAPE, false, "The search is not recursive."},

    [NOTHING] = {"nothing", {100, 100}, OF_RUNNING, false, "It prints no part of an answer."},
    [CRASH] = {"crash", {75, 75}, OF_RUNNING, true, "It crashes."},
    [HANG] = {"hang", {75, 75}, OF_RUNNING, true, "It does not end in time."},
    [STOPS] =
        {"stops", {75, 75}, OF_RUNNING, true, "It stops with an error before it prints anything."},
    [OUT_OF_MEMORY] = {"out-of-memory", {75, 75}, OF_RUNNING, true, "It takes too much memory."},
    [MEMORY] = {"memory",
                {10, 10},
                OF_RUNNING,
                false,
                "It reaches outside an array, or uses freed memory."},
    [UNINITIALISED] = {"uninitialised",
                       {10, 10},
                       OF_RUNNING,
                       false,
                       "Its output depends on a variable that it never set."},

    [READING] = {"reading", {60, 60}, OF_READING, true, "It misreads the file."},
    [FILLS_COPY] =
        {"fills-copy", {NONE, 60}, OF_READING, false, "init_game fills a copy of a structure."},
    [KEYBOARD] = {"keyboard", {20, 20}, OF_READING, false, "It reads its input from the keyboard."},
    [FILE_NAME] =
        {"file-name", {10, 10}, OF_READING, false, "It opens a file that the task does not name."},
    [FIXED_SIZE] =
        {"fixed-size", {NONE, 20}, OF_READING, false, "It works only on maps of 10 by 10."},
    [EMPTY_CELLS] = {"empty-cells",
                     {NONE, 5},
                     OF_READING,
                     false,
                     "It misreads an empty cell written as two commas."},
    [NEEDS_BARE_CELLS] = {"needs-bare-cells",
                          {NONE, 5},
                          OF_READING,
                          false,
                          "It misreads an empty cell written as a space."},
    [NEEDS_LF] = {"needs-lf", {3, 5}, OF_READING, false, "It misreads Windows line ends (CRLF)."},
    [NEEDS_CRLF] = {"needs-crlf", {5, 5}, OF_READING, false, "It misreads Unix line ends (LF)."},
    [FINAL_NEWLINE] = {"final-newline",
                       {5, 5},
                       OF_READING,
                       false,
                       "It misreads a last line that has a line end."},
    [NEEDS_FINAL_NEWLINE] = {"needs-final-newline",
                             {NONE, 5},
                             OF_READING,
                             false,
                             "It misreads a last line that has no line end."},

    [SWAPPED] = {"swapped", {20, 10}, OF_WORDING, false, "The column comes before the row."},
    [FROM_ONE] = {"from-one", {20, 10}, OF_WORDING, false, "Rows and columns count from 1."},
    [DIAGONALS] = {"diagonals", {25, 25}, OF_MOVES, false, "Diagonals count as neighbours."},
    [MISSING_DIRECTION] = {"missing-direction",
                           {30, 30},
                           OF_MOVES,
                           false,
                           "One of the four directions is never taken."},
    [MISSES_FLOWER] = {"misses-flower", {NONE, 60}, OF_MOVES, false, "He never finds the flower."},
    [NO_CRY] = {"no-cry",
                {NONE, 45},
                OF_MOVES,
                true,
                "He cries neither that he has found it nor for help."},
    [WRONG_PLACE] =
        {"wrong-place", {NONE, 45}, OF_MOVES, true, "He cries from a cell where he cannot be."},
    [JUMPS] =
        {"jumps", {NONE, 30}, OF_MOVES, false, "A step takes him farther than to a neighbour."},
    [ON_A_TREE] = {"on-a-tree", {NONE, 30}, OF_MOVES, false, "He walks on trees."},
    [OFF_THE_MAP] = {"off-the-map", {NONE, 20}, OF_MOVES, false, "He walks off the map."},
    [GIVES_UP] =
        {"gives-up", {NONE, 20}, OF_MOVES, false, "He does not come back out of a dead end."},
    [AVOIDS_EDGE] =
        {"avoids-edge", {NONE, 15}, OF_MOVES, false, "He never enters an outermost row or column."},
    [NOT_RANDOM] = {"not-random", {NONE, 15}, OF_MOVES, false, "The walk is not random."},
    [CELL_BEFORE] = {"cell-before",
                     {NONE, 10},
                     OF_WORDING,
                     false,
                     "The cry names the cell that he has just left."},
    [WHOLE_COLOUR] =
        {"whole-colour", {50, NONE}, OF_MOVES, false, "Every bubble of the colour goes."},
    [NOT_SPREADING] = {"not-spreading",
                       {50, NONE},
                       OF_MOVES,
                       false,
                       "The group does not spread from neighbour to neighbour."},
    [FINAL_BOARD] = {"final-board",
                     {45, NONE},
                     OF_MOVES,
                     true,
                     "The final board is wrong, and no other finding explains it."},
    [WRAPS] = {"wraps", {25, NONE}, OF_MOVES, false, "The edges wrap around."},
    [BOUND] = {"bound",
               {20, NONE},
               OF_MOVES,
               false,
               "Bubbles on an edge or in a corner are left out of the group."},
    [LONE_BUBBLE] = {"lone-bubble", {15, NONE}, OF_MOVES, false, "A lone bubble stays."},
    [TEACHER_CASE] = {"teacher-case",
                      {10, 10},
                      OF_MOVES,
                      false,
                      "A case from --case shows a fault that no built-in case shows."},

    [TOO_FAR] = {"too-far", {NONE, 45}, OF_COUNTING, true, "He walks on without water."},
    [WATER] = {"water", {NONE, 20}, OF_COUNTING, false, "The water is miscounted."},
    [BUMPS_COST] =
        {"bumps-cost", {NONE, 20}, OF_COUNTING, false, "Trying a blocked direction costs water."},
    [FREE_RETURN] = {"free-return", {NONE, 15}, OF_COUNTING, false, "Going back costs no water."},
    [EMPTY_BOTTLE] = {"empty-bottle",
                      {NONE, 2},
                      OF_COUNTING,
                      false,
                      "It goes wrong only if the bottle starts empty."},
    [MISCOUNT] =
        {"count", {15, NONE}, OF_COUNTING, false, "The number of deleted bubbles is wrong."},

    [OUTPUT] = {"output", {60, NONE}, OF_WORDING, true, "A board is not printed, or not whole."},
    [CRIES_AGAIN] = {"cries-again", {NONE, 15}, OF_WORDING, false, "He cries more than once."},
    [NO_MAP] = {"no-map", {NONE, 10}, OF_WORDING, false, "The printed map is missing or wrong."},
    [COLOUR] = {"colour", {10, NONE}, OF_WORDING, false, "The colour's name is wrong."},
    [SELECTION] =
        {"selection", {10, NONE}, OF_WORDING, false, "The selected cell is printed wrongly."},
    [WORDING] = {"wording", {5, 5}, OF_WORDING, false, "The words or the spacing differ."},
    [PUNCTUATION] =
        {"punctuation", {NONE, 2}, OF_WORDING, false, "The cry's punctuation or capitals differ."},

    [WALLED_IN] =
        {"walled-in", {NONE, 3}, OF_ROBUSTNESS, false, "It fails where he has nowhere to step."},
    [NOT_SQUARE] =
        {"not-square", {NONE, 3}, OF_ROBUSTNESS, false, "It fails on a map that is not square."},
    [OUT_OF_REACH] = {"out-of-reach",
                      {NONE, 3},
                      OF_ROBUSTNESS,
                      false,
                      "It fails where no way leads to the flower."},
    [LARGE_BOTTLE] =
        {"large-bottle", {NONE, 3}, OF_ROBUSTNESS, false, "It cannot walk a million steps."},
};

rubric standard_rubric(exercise_kind kind) {
    rubric r = {.name = say("the standard rubric")};
    for (fault id = 0; id < FAULT_COUNT; id++) r.points[id] = RUBRIC_ROWS[id].points[kind];
    return r;
}

char *write_rubric(const rubric *r) {
    text_buffer text = {0};
    append(&text, "id,points,meaning\n");
    for (fault id = 0; id < FAULT_COUNT; id++) {
        const rubric_row *const row = &RUBRIC_ROWS[id];
        if (r->points[id] == NOT_IN_EXERCISE) continue;
        append(&text, "%s,%d,\"%s%s\"\n", row->id, r->points[id], row->meaning,
               row->is_in_thirds
                   ? " A third or two thirds of the points go if only some cases show it."
                   : "");
    }
    return finish_text(&text);
}

/* ---- The teacher's own ---- */

static dew_status refuse(dew_error *error, int32_t line, phrase why) {
    error->line = line;
    snprintf(error->message, sizeof error->message, "%s", why.text);
    return DEW_BAD_INPUT;
}

/* Up to the separator, without spaces or quotes around it. Moves `*at` past the separator. */
static phrase take_field(const char **at, const char *end, const char *separators) {
    const char *start = *at;
    while (start < end && strchr(" \"", *start)) start++;
    const char *stop = start;
    while (stop < end && !strchr(separators, *stop)) stop++;
    *at = MIN(stop + 1, end);
    while (stop > start && strchr(" \t\"", stop[-1])) stop--;
    text_buffer field = {0};
    write_escaped(&field, (span){start, (size_t)MIN(stop - start, 40)});
    const phrase taken = say("%s", field.text ? field.text : "");
    free(field.text);
    return taken;
}

static bool is_digits(const char *text) {
    return *text != '\0' && strspn(text, "0123456789") == strlen(text);
}

static dew_status override_row(rubric *r, span line, int32_t number, int32_t given_at[],
                               dew_error *error) {
    const char *at = line.text + strspn(line.text, " \t\"");
    const char *const end = line.text + line.length;
    /* The first separator is the line's own, so that the 2,5 of "memory;2,5" stays one field. */
    const char *const after_id = at + strcspn(at, ",;\t \n");
    const char next = after_id[strspn(after_id, " \"")];
    const char separator[] = {(char)(next != '\0' && strchr(",;\t", next) ? next : ' '), '\0'};
    const phrase id = take_field(&at, end, separator);
    const phrase points = take_field(&at, end, separator);
    if (*id.text == '#' || (!*id.text && !*points.text) || strcasecmp(id.text, "id") == 0)
        return DEW_OK;

    fault found = NO_FAULT + 1;
    while (found < FAULT_COUNT && strcasecmp(RUBRIC_ROWS[found].id, id.text) != 0) found++;
    if (found == FAULT_COUNT)
        return refuse(error, number,
                      say("no finding has the id '%s'; --print-rubric lists them", id.text));
    const phrase rest = take_field(&at, end, separator);
    const int64_t value = is_digits(points.text) ? strtoll(points.text, NULL, 10) : -1;
    if (value < 0 || value > FULL_MARK || is_digits(rest.text))
        return refuse(
            error, number,
            say("the points for %s must be one whole number from 0 to %d", id.text, FULL_MARK));
    if (given_at[found])
        return refuse(error, number,
                      say("line %d has the points for %s too", given_at[found], id.text));
    given_at[found] = number;
    /* One file may serve both exercises. */
    if (r->points[found] != NOT_IN_EXERCISE) r->points[found] = (int32_t)value;
    return DEW_OK;
}

dew_status override_rubric(rubric *r, const char *bytes, size_t size, dew_error *error) {
    if (memchr(bytes, '\0', size))
        return refuse(error, 0, say("it is not plain text, or is UTF-16; save it as CSV in UTF-8"));
    char *const text = need(strndup(bytes, size));
    for (char *at = text; (at = strchr(at, '\r')); at++) *at = at[1] == '\n' ? ' ' : '\n';
    int32_t given_at[FAULT_COUNT] = {0};
    const char *rest = text + (strncmp(text, "\uFEFF", 3) == 0 ? 3 : 0);
    dew_status status = DEW_OK;
    span line;
    for (int32_t number = 1; status == DEW_OK && take_line(&rest, &line); number++) {
        if (line.length > 0) status = override_row(r, line, number, given_at, error);
    }
    free(text);
    bool has_row = false;
    for (fault id = 0; id < FAULT_COUNT; id++) has_row |= given_at[id] != 0;
    if (status == DEW_OK && !has_row)
        return refuse(error, 0, say("it has no line of an id and its points, such as memory,5"));
    return status;
}
