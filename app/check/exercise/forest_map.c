#include "check/exercise/forest_map.h"

static const restrictions NONE = {0};

char ground_at(const test_case *c, dew_cell cell) {
    if (!dew_is_inside(cell, c->rows, c->cols)) return OUTSIDE;
    return c->cells[index_of(cell, c->cols)];
}

bool is_open(const test_case *c, dew_cell cell) {
    return ground_at(c, cell) == '.' || ground_at(c, cell) == 'F';
}

bool is_in_edge(const test_case *c, dew_cell cell, dew_direction side) {
    return ground_at(c, cell) != OUTSIDE && ground_at(c, dew_neighbour(cell, side)) == OUTSIDE;
}

bool is_edge_open(const test_case *c, dew_direction side) {
    for (int32_t i = 0; i < c->rows * c->cols; i++) {
        if (c->cells[i] != '#' && is_in_edge(c, cell_of(i, c->cols), side)) return true;
    }
    return false;
}

bool can_step(const test_case *c, const restrictions *limits, dew_cell from, dew_direction way) {
    const dew_cell to = dew_neighbour(from, way);
    for (dew_direction side = 0; side < DEW_DIRECTIONS; side++) {
        if (limits->avoids_edge[side] && is_in_edge(c, to, side)) return false;
    }
    return !limits->lacks_way[way] && is_open(c, to);
}

/* A breadth-first search. No walk goes on past the flower. */
static void measure(const test_case *c, const restrictions *limits, int32_t distances[MOST_CELLS]) {
    dew_cell queue[MOST_CELLS];
    int32_t count = 0;
    for (int32_t i = 0; i < c->rows * c->cols; i++) distances[i] = NO_WAY;
    distances[index_of(c->start, c->cols)] = 0;
    queue[count++] = c->start;
    for (int32_t next = 0; next < count; next++) {
        const dew_cell from = queue[next];
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
            const dew_cell to = dew_neighbour(from, way);
            if (!can_step(c, limits, from, way) || distances[index_of(to, c->cols)] != NO_WAY)
                continue;
            distances[index_of(to, c->cols)] = distances[index_of(from, c->cols)] + 1;
            if (ground_at(c, to) != 'F') queue[count++] = to;
        }
    }
}

int32_t distance_to(const test_case *c, const restrictions *limits, dew_cell cell) {
    int32_t distances[MOST_CELLS];
    if (!is_open(c, cell)) return NO_WAY;
    measure(c, limits, distances);
    return distances[index_of(cell, c->cols)];
}

bool can_reach_edge(const test_case *c) {
    int32_t distances[MOST_CELLS];
    measure(c, &NONE, distances);
    for (int32_t i = 0; i < c->rows * c->cols; i++) {
        for (dew_direction side = 0; side < DEW_DIRECTIONS; side++) {
            if (distances[i] != NO_WAY && is_in_edge(c, cell_of(i, c->cols), side)) return true;
        }
    }
    return false;
}

bool is_possible_ending(const test_case *c, int32_t water, dew_cell cell, bool has_found) {
    const int32_t distance = distance_to(c, &NONE, cell);
    if (distance == NO_WAY || distance > water) return false;
    if (has_found || ground_at(c, cell) == 'F') return has_found && ground_at(c, cell) == 'F';
    /* Having seen all there is, he may stop anywhere: the exercise does not say. */
    if (distance == water || distance_to(c, &NONE, c->flower) == NO_WAY) return true;
    /* Spare water goes two steps at a time, to a neighbour and back. */
    bool has_neighbour = false;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        has_neighbour |= ground_at(c, dew_neighbour(cell, way)) == '.';
    return has_neighbour && (water - distance) % 2 == 0;
}

char *write_right_cries(const test_case *c) {
    text_buffer cries = {0};
    if (is_possible_ending(c, c->water, c->flower, true))
        append(&cries, "%s\n", cry_at(c->flower, true).text);
    for (int32_t i = 0; i < c->rows * c->cols; i++) {
        const dew_cell cell = cell_of(i, c->cols);
        if (is_possible_ending(c, c->water, cell, false))
            append(&cries, "%s%s\n", cries.length > 0 ? "or " : "", cry_at(cell, false).text);
    }
    return finish_text(&cries);
}
