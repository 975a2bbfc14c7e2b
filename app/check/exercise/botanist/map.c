#include "check/exercise/botanist/map.h"

char ground_at(const map_case *map, dew_cell cell) {
    if (!dew_is_inside(cell, map->rows, map->cols)) return OUTSIDE;
    return map->cells[index_of(cell, map->cols)];
}

bool is_open(const map_case *map, dew_cell cell) {
    return ground_at(map, cell) == '.' || ground_at(map, cell) == 'F';
}

/* No walk goes on past the flower. */
void measure_map(const map_case *map, int32_t distances[]) {
    dew_cell queue[MOST_CELLS];
    int32_t count = 0;
    for (int32_t i = 0; i < map->rows * map->cols; i++) distances[i] = NO_WAY;
    distances[index_of(map->start, map->cols)] = 0;
    queue[count++] = map->start;
    for (int32_t next = 0; next < count; next++) {
        const dew_cell from = queue[next];
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
            const dew_cell to = dew_neighbour(from, way);
            if (!is_open(map, to) || distances[index_of(to, map->cols)] != NO_WAY) continue;
            distances[index_of(to, map->cols)] = distances[index_of(from, map->cols)] + 1;
            if (ground_at(map, to) != 'F') queue[count++] = to;
        }
    }
}

int32_t distance_to(const map_case *map, dew_cell cell) {
    return is_open(map, cell) ? map->distances[index_of(cell, map->cols)] : NO_WAY;
}

bool can_faint_on(const map_case *map, int32_t water, dew_cell cell) {
    const int32_t distance = distance_to(map, cell);
    if (distance == NO_WAY || distance > water || ground_at(map, cell) == 'F') return false;
    /* Having seen all there is, he may stop anywhere: the exercise does not say. */
    if (distance == water || distance_to(map, map->flower) == NO_WAY) return true;
    /* Spare water goes two steps at a time, to a neighbour and back. */
    bool has_neighbour = false;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        has_neighbour |= ground_at(map, dew_neighbour(cell, way)) == '.';
    return has_neighbour && (water - distance) % 2 == 0;
}
