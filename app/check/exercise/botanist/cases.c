#include "check/exercise/botanist/cases.h"

#include <assert.h>
#include <string.h>

/* A slash parts the rows, and trees fill the rest of the map. The seed decides each 'x'. A plain
 * map is 10 by 10, with trees all round, and has no dead end. A map that is turned is drawn for up.
 * Where a map is about its edge, only B and F stand there, so that no row starts or ends empty. */
typedef struct {
    const char *name;
    int32_t rows, cols, water;
    const char *drawing;
} map_drawing;

#define WOODS "/#xxxxxxxx/#xxxxxxxx/#xxxxxxxx/#xxxxxxxx/#xxxxxxxx/#xxxxxxxx"

static const map_drawing DRAWINGS[MAP_COUNT] = {
    [SAMPLE] =
        {"sample", 10, 10, 50,
         "/B...##.../#.#....#./#.####.#./#.#..../#.#.#..../#.#./#.#....../#.####.#./#....#F"},
    [FIELD] = {"open-field", 10, 10, 3,
               "/#......../#......../#......../#.....B../#......../#......../#......../#F......."},
    [BEND] = {"bend", 10, 10, PLENTY, "//##.F/##.#B/##..."},
    [SCENERY] = {"random-1", 10, 10, 2, "/#B......F/" WOODS},
    [OTHER_SCENERY] = {"random-2", 10, 10, 2, WOODS "//#F......B"},
    [EMPTY_STARTS] = {"rows-start-empty", 10, 10, PLENTY, ".././.#.F/.#.#B/.#.../././././.."},
    [EMPTY_ENDS] = {"rows-end-empty", 10, 10, PLENTY,
                    "########../#########./##.F#####./##.#B####./##...####./////########.."},
    [SIZE_4] = {"size-4", 4, 4, PLENTY, "/#B./##F"},
    [SIZE_5] = {"size-5", 5, 5, PLENTY, "/###F/###./###B"},
    [SIZE_9] = {"size-9", 9, 9, PLENTY, "///////####F..B"},
    [WALLED_IN_MAP] = {"walled-in", 4, 4, 5, "/#B/##F"},
    [WIDE] = {"wide-map", 3, 6, 1, "/###BF"},
    [TALL] = {"tall-map", 6, 3, 1, "///#B/#F"},
    [APART] = {"out-of-reach", 5, 5, 50, "/#B./#../###F"},
    [STRAIGHT] = {"straight", 10, 10, PLENTY, "///####F/####./####B"},
    [NEXT_DOOR] = {"next-door", 10, 10, 1, "////####F/####B"},
    [FORK] = {"fork", 10, 10, 1, "///####F/###.B/####."},
    [GROVE] = {"grove", 10, 10, 4, "/#F......./#...#..../#.#...#../#..#B#.#./#.#...#../#...#...."},
    [BEHIND_A_TREE] = {"behind-a-tree", 10, 10, 60, "///####F//####B/####."},
    [AT_A_CORNER] = {"at-a-corner", 10, 10, 60, "////#####F/####B/####."},
    [DEAD_ENDS] = {"dead-ends", 10, 10, PLENTY, "///#####F/#####./####.B./#####./#####."},
    [TO_THE_EDGE] = {"to-the-edge", 10, 10, PLENTY, "####F/####./####B"},
    [FROM_THE_EDGE] = {"from-the-edge", 10, 10, 1,
                       "####B/####./####./####./####./####./####./####./####./####F"},
    [FROM_THE_EDGE_ASKEW] = {"from-the-edge-askew", 10, 10, 1,
                             "####B/####./####./####./####./####./####./####./####../#####F"},
    [BESIDE_THE_EDGE] = {"beside-the-edge", 10, 10, PLENTY, "####B/####F"},
    [NOOK] = {"nook", 10, 10, 3, "####B/####.//////####F"},
    [TO_THE_CORNER] = {"to-the-corner", 10, 10, PLENTY, "FB"},
    [FROM_THE_CORNER] = {"from-the-corner", 10, 10, PLENTY, "BF"},
    [TO_A_SMALL_EDGE] = {"to-a-small-edge", 6, 6, PLENTY, "##F/##./##B"},
    [FROM_A_SMALL_EDGE] = {"from-a-small-edge", 6, 6, 1, "##B/##./##./##./##./##F"},
    [SIZE_3] = {"size-3", 3, 3, PLENTY, "#F/#./#B"},
};

/* ---- Making the maps ---- */

static dew_cell turn_cell(dew_cell cell, int32_t side, dew_direction way) {
    switch (way) {
    case DEW_DOWN: return (dew_cell){side - 1 - cell.row, side - 1 - cell.col};
    case DEW_LEFT: return (dew_cell){side - 1 - cell.col, cell.row};
    case DEW_RIGHT: return (dew_cell){cell.col, side - 1 - cell.row};
    default: return cell;
    }
}

static void finish_map(pool *memory, map_case *map, const char *cells) {
    int32_t *const distances = pool_alloc(memory, strlen(cells) * sizeof *distances);
    assert(map->cols > 0);
    map->cells = cells;
    map->flower = cell_of((int32_t)strcspn(cells, "F"), map->cols);
    measure_map(map, distances);
    map->distances = distances;
}

static map_case draw_map(pool *memory, map_id id, dew_direction way, dew_random *random) {
    static const char *const WAYS[] = {"-up", "-down", "-left", "-right"};
    const map_drawing *const d = &DRAWINGS[id];
    map_case map = {pool_text(memory, "%s%s", d->name, id >= STRAIGHT ? WAYS[way] : ""), d->rows,
                    d->cols, .water = d->water};
    char *const cells = pool_alloc(memory, (size_t)d->rows * (size_t)d->cols + 1);
    memset(cells, '#', (size_t)d->rows * (size_t)d->cols);
    dew_cell drawn = {0, 0};
    for (const char *mark = d->drawing; *mark != '\0'; mark++) {
        const dew_cell cell = turn_cell(drawn, d->rows, way);
        drawn = *mark == '/' ? (dew_cell){drawn.row + 1, 0} : (dew_cell){drawn.row, drawn.col + 1};
        if (*mark == 'B') map.start = cell;
        if (*mark == 'F') cells[index_of(cell, d->cols)] = 'F';
        if (*mark == 'B' || *mark == '.' || (*mark == 'x' && dew_random_below(random, 2)))
            cells[index_of(cell, d->cols)] = '.';
    }
    finish_map(memory, &map, cells);
    return map;
}

static int32_t count_turns(map_id id) {
    return id >= STRAIGHT ? DEW_DIRECTIONS : 1;
}

const map_list *list_maps(pool *memory, uint64_t seed) {
    map_list *const maps = pool_alloc(memory, sizeof *maps);
    dew_random random = {seed};
    for (map_id id = 0; id < MAP_COUNT; id++) {
        for (int32_t way = 0; way < count_turns(id); way++)
            maps->turns[id][way] = draw_map(memory, id, (dew_direction)way, &random);
    }
    return maps;
}

/* ---- Files ---- */

static char *write_file_of(const map_case *map, int32_t water, uint32_t form) {
    const char *const line_end = line_end_in(form);
    text_buffer file = {0};
    append(&file, form & TWO_DIGITS ? "%02d" : "%d", water);
    append(&file, "%s%d,%d", line_end, map->rows, map->cols);
    for (int32_t i = 0; i < map->rows * map->cols; i++) {
        const dew_cell cell = cell_of(i, map->cols);
        const bool is_bare_in_sample =
            cell.row == 1 || cell.row == 2 || cell.row == 5 || cell.row == 7;
        const bool is_bare = form & BARE_CELLS || (form & AS_PRINTED && is_bare_in_sample);
        append(&file, "%s", cell.col == 0 ? line_end : ",");
        if (dew_same_cell(cell, map->start)) {
            append(&file, "B");
        } else if (map->cells[i] != '.') {
            append(&file, "%c", map->cells[i]);
        } else if (!is_bare) {
            append(&file, " ");
        }
    }
    if (!(form & NO_LAST_LINE_END)) append(&file, "%s", line_end);
    return finish_text(&file);
}

static char *write_right_cries(const map_case *map, int32_t water) {
    const int32_t distance = distance_to(map, map->flower);
    text_buffer cries = {0};
    if (distance != NO_WAY && distance <= water)
        append(&cries, "%s\n", cry_at(map->flower, true).text);
    for (int32_t i = 0; i < map->rows * map->cols; i++) {
        const dew_cell cell = cell_of(i, map->cols);
        if (can_faint_on(map, water, cell))
            append(&cries, "%s%s\n", cries.length > 0 ? "or " : "", cry_at(cell, false).text);
    }
    return finish_text(&cries);
}

kept_case write_map_case(pool *memory, const map_case *map, int32_t water, uint32_t form) {
    static const char *const FORMS[] = {"no-spaces", "two-digits", NULL};
    const bool is_respaced_sample =
        strcmp(map->name, "sample") == 0 && !(form & (AS_PRINTED | BARE_CELLS));
    const phrase bottle = water == map->water ? say("%s", "") : say("-%dml", water);
    return (kept_case){pool_text(memory, "%s%s%s%s", map->name, bottle.text,
                                 is_respaced_sample ? "-spaces" : "", name_form(form, FORMS).text),
                       pool_adopt(memory, write_file_of(map, water, form)),
                       pool_adopt(memory, write_right_cries(map, water))};
}

const kept_case *list_map_cases(pool *memory, const check_options *options) {
    const size_t most = (size_t)options->own_case_count + (size_t)MAP_COUNT * DEW_DIRECTIONS + 1;
    kept_case *const cases = pool_alloc(memory, most * sizeof *cases);
    const map_list *const maps = list_maps(memory, options->seed);
    int32_t count = 0;
    for (map_id id = 0; id < MAP_COUNT; id++) {
        if (id >= WALLED_IN_MAP && id <= APART && !options->is_strict) continue;
        for (const map_case *map = maps->turns[id]; map < maps->turns[id] + count_turns(id); map++)
            cases[count++] = write_map_case(memory, map, map->water, id == SAMPLE ? AS_PRINTED : 0);
    }
    for (int32_t i = 0; i < options->own_case_count; i++) {
        const map_case *const map = options->own_cases[i];
        cases[count++] = write_map_case(memory, map, map->water, 0);
    }
    return cases;
}

static dew_status take_forest(pool *memory, const dew_forest *forest, map_case *map,
                              dew_error *error) {
    TRY(dew_forest_expect(forest, DEW_NEEDS_ALL, error));
    map->rows = dew_forest_rows(forest);
    map->cols = dew_forest_cols(forest);
    if (MAX(map->rows, map->cols) > MOST_SIDE)
        return refuse_input(error, 0, "a case may have at most %d rows and columns", MOST_SIDE);
    map->start = dew_forest_botanist(forest);
    map->water = dew_forest_water(forest);
    char *const cells = pool_alloc(memory, (size_t)forest_area(forest) + 1);
    for (int32_t i = 0; i < forest_area(forest); i++) {
        const dew_ground ground = dew_forest_at(forest, cell_of(i, map->cols));
        cells[i] = (char)(ground == DEW_OPEN ? '.' : ground);
    }
    if (strchr(cells, 'F') != strrchr(cells, 'F'))
        return refuse_input(error, 0, "it has several flowers, and the task's maps have one");
    finish_map(memory, map, cells);
    return DEW_OK;
}

dew_status read_map_case(pool *memory, const char *name, file_content file, const void **read,
                         dew_error *error) {
    dew_forest *forest;
    TRY(dew_forest_read(file.bytes, file.size, &forest, error));
    map_case *const map = pool_alloc(memory, sizeof *map);
    map->name = name;
    *read = map;
    const dew_status status = take_forest(memory, forest, map, error);
    dew_forest_free(forest);
    return status;
}
