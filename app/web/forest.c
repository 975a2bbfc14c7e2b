/* The page's forest: a map to draw on, a game on it, and a walker to watch. */
#include "forest/file.h"
#include "forest/map.h"
#include "forest/odds.h"
#include "web/entries.h"

#include <dewdrop/dewdrop.h>

#include <stdlib.h>
#include <string.h>

/* A byte a cell. engine.ts has the same. */
enum { TREE = 1, FLOWER = 2, KNOWN = 4, IN_SIGHT = 8, TRODDEN = 16, ON_ROUTE = 32 };

static dew_forest *map;
static dew_expedition *game; /* NULL since the map was last changed */
static dew_walk *walk;
static uint8_t *cells;

static uint8_t *cell_at(dew_cell cell) {
    return &cells[cell.row * map->cols + cell.col];
}

static void show_ground(const dew_expedition *in_fog) {
    for (dew_cell cell = {0, 0}; cell.row < map->rows; cell.row++) {
        for (cell.col = 0; cell.col < map->cols; cell.col++) {
            const dew_ground ground = dew_forest_at(map, cell);
            const int32_t sight = !in_fog || dew_expedition_sees(in_fog, cell) ? KNOWN | IN_SIGHT
                                  : dew_expedition_knows(in_fog, cell)         ? KNOWN
                                                                               : 0;
            *cell_at(cell) = (uint8_t)(sight | (ground == DEW_TREE     ? TREE
                                                : ground == DEW_FLOWER ? FLOWER
                                                                       : 0));
        }
    }
}

static int32_t show_route(void) {
    dew_cell *route = NULL;
    int32_t length = DEW_NO_ROUTE;
    if (dew_forest_route(map, &route, &length, NULL) != DEW_OK) return DEW_NO_ROUTE;
    for (int32_t i = 0; i <= length; i++) *cell_at(route[i]) |= ON_ROUTE;
    dew_free(route);
    return length;
}

static const char *scene(dew_cell botanist, int32_t steps, dew_fate fate, int32_t shortest) {
    dew_writer *const reply = begin_reply();
    dew_write(reply,
              "{\"rows\":%d,\"cols\":%d,\"address\":%zu,\"row\":%d,\"col\":%d,\"bottle\":%d,"
              "\"steps\":%d,\"shortest\":%d,"
              "\"level\":%d,\"seed\":\"%llu\",\"hasFound\":%d,\"cry\":\"%s\",\"lack\":",
              map->rows, map->cols, (size_t)cells, botanist.row, botanist.col, map->water, steps,
              shortest, game ? game->level : 0, game ? (unsigned long long)game->seed : 0,
              fate == DEW_FOUND,
              fate == DEW_SEARCHING ? "" : dew_cry_at(botanist, fate == DEW_FOUND).text);
    write_string(reply,
                 dew_forest_expect(map, DEW_NEEDS_ALL, &failure) == DEW_OK ? "" : failure.message);
    dew_write(reply, "}");
    return end_reply();
}

/* Takes over both. A game brings its own map, as it was at the start. */
static const char *begin(dew_forest *next_map, dew_expedition *next_game) {
    if (next_game) {
        dew_forest_free(next_map);
        dew_forest_copy(next_game->forest, &next_map, NULL);
    }
    uint8_t *const room = next_map ? malloc((size_t)next_map->rows * (size_t)next_map->cols) : NULL;
    dew_forest_free(room ? map : next_map);
    dew_expedition_free(room ? game : next_game);
    if (!room) return refusal(DEW_OUT_OF_MEMORY(&failure));
    free(cells);
    map = next_map;
    game = next_game;
    cells = room;
    return forest_survey();
}

const char *forest_walkers(void) {
    dew_writer *const reply = begin_reply();
    for (dew_walker walker = 0; dew_walker_name(walker); walker++)
        dew_write(reply, "%c\"%s\"", walker ? ',' : '[', dew_walker_name(walker));
    dew_write(reply, "]");
    return end_reply();
}

const char *forest_level(uint64_t seed, int32_t level) {
    dew_expedition *next;
    REPLY_IF_FAILED(dew_expedition_at_level(seed, level, &next, &failure));
    return begin(NULL, next);
}

const char *forest_open(void) {
    dew_forest_file file;
    REPLY_IF_FAILED(dew_forest_file_read(input, input_size, &file, &failure));
    return begin(file.forest, file.record);
}

const char *forest_recognise(void) {
    dew_forest *forest;
    const bool is_map =
        dew_forest_read(input, input_size, &forest, NULL) == DEW_OK &&
        dew_forest_expect(forest, DEW_NEEDS_BOTANIST | DEW_NEEDS_FLOWER, NULL) == DEW_OK;
    dew_forest_free(forest);
    return is_map ? "true" : "false";
}

const char *forest_play(int32_t way) {
    if (!game) REPLY_IF_FAILED(dew_expedition_create(map, &game, &failure));
    if (way >= 0 && dew_expedition_step(game, way, &failure) == DEW_NO_MEMORY)
        return refusal(DEW_NO_MEMORY);
    const dew_fate fate = dew_expedition_fate(game);
    show_ground(fate == DEW_SEARCHING ? game : NULL);
    for (int32_t i = 0; i < game->trail.count; i++) *cell_at(game->trail.items[i]) |= TRODDEN;
    return scene(dew_expedition_position(game), game->trail.count - 1, fate,
                 fate == DEW_SEARCHING ? DEW_NO_ROUTE : show_route());
}

const char *forest_restart(void) {
    if (game) dew_expedition_restart(game);
    return forest_play(-1);
}

const char *forest_record(void) {
    char *text;
    REPLY_IF_FAILED(game ? dew_expedition_write(game, &text, &failure)
                         : dew_forest_write(map, &text, &failure));
    return text_reply(text);
}

const char *forest_watch(int32_t walker, uint64_t seed) {
    dew_walk_free(walk);
    REPLY_IF_FAILED(dew_walk_create(map, (dew_walker)walker, seed, &walk, &failure));
    show_ground(NULL);
    *cell_at(map->botanist) |= TRODDEN;
    return forest_walk_on(0);
}

const char *forest_walk_on(int32_t steps) {
    for (; steps > 0 && dew_walk_step(walk); steps--) *cell_at(dew_walk_position(walk)) |= TRODDEN;
    const bool is_over = steps > 0 || dew_walk_steps(walk) == map->water;
    return scene(dew_walk_position(walk), dew_walk_steps(walk),
                 dew_walk_has_found(walk) ? DEW_FOUND
                 : is_over                ? DEW_FAINTED
                                          : DEW_SEARCHING,
                 DEW_NO_ROUTE);
}

const char *forest_survey(void) {
    show_ground(NULL);
    return scene(map->botanist, 0, DEW_SEARCHING, show_route());
}

static const char *after_change(dew_status status) {
    REPLY_IF_FAILED(status);
    dew_expedition_free(game);
    game = NULL;
    return forest_survey();
}

const char *forest_put(int32_t row, int32_t col, int32_t mark) {
    const dew_cell cell = {row, col};
    const char there = dew_forest_mark(map, cell);
    /* Nothing covers the botanist or a flower, and they stay off the trees. */
    if (there == mark || (there != DEW_OPEN && (there != DEW_TREE || mark != DEW_OPEN)))
        return forest_survey();
    return after_change(mark == DEW_BOTANIST ? dew_forest_set_botanist(map, cell, &failure)
                        : mark == DEW_FLOWER
                            ? dew_forest_set_flower(map, cell, &failure)
                            : dew_forest_set_ground(map, cell, (dew_ground)mark, &failure));
}

const char *forest_set_water(int32_t water) {
    return after_change(dew_forest_set_water(map, water, &failure));
}

const char *forest_csv(void) {
    char *text;
    REPLY_IF_FAILED(dew_forest_write(map, &text, &failure));
    return text_reply(text);
}

const char *forest_odds(void) {
    dew_forest *forest;
    dew_odds *odds;
    dew_chance chance;
    REPLY_IF_FAILED(dew_forest_read(input, input_size, &forest, &failure));
    dew_status status = dew_odds_create(forest, NULL, NULL, &odds, &failure);
    if (status == DEW_OK) status = dew_odds_chance(odds, forest->water, &chance, &failure);
    dew_odds_free(odds);
    dew_forest_free(forest);
    REPLY_IF_FAILED(status);
    dew_write(begin_reply(), "{\"text\":\"%s\"}",
              dew_chance_percent(dew_round_chance(chance)).text);
    return end_reply();
}
