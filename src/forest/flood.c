/* The plain breadth-first search, and the one route that comes straight from it. */
#include "forest/map.h"

#include <dewdrop/route.h>

#include <stdlib.h>
#include <string.h>

dew_status dew_flood_forest(const dew_forest *forest, bool ends_at_first_flower, dew_flood *flood,
                            dew_error *error) {
    const size_t bytes = (size_t)dew_spot_count(forest) * sizeof(int32_t);
    const int32_t stride = dew_stride(forest);
    int32_t *const distances = malloc(bytes);
    int32_t *const reached = malloc(bytes);
    *flood = (dew_flood){distances, reached, 1, DEW_UNREACHED};
    if (!distances || !reached) {
        dew_flood_clear(flood);
        return DEW_OUT_OF_MEMORY(error);
    }
    memset(distances, DEW_UNREACHED, bytes);
    reached[0] = dew_spot(stride, forest->botanist);
    distances[reached[0]] = 0;
    for (int32_t i = 0; i < flood->count; i++) {
        const int32_t spot = reached[i];
        if (forest->ground[spot] == DEW_FLOWER) {
            if (flood->nearest_flower == DEW_UNREACHED) flood->nearest_flower = spot;
            if (ends_at_first_flower) break;
            continue;
        }
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
            const int32_t next = spot + dew_spot_step(stride, way);
            if (forest->ground[next] == DEW_TREE || distances[next] != DEW_UNREACHED) continue;
            distances[next] = distances[spot] + 1;
            reached[flood->count++] = next;
        }
    }
    return DEW_OK;
}

void dew_flood_clear(dew_flood *flood) {
    free(flood->distances);
    free(flood->reached);
    *flood = (dew_flood){0};
}

static void trace_back(const dew_flood *flood, int32_t stride, dew_cell path[]) {
    int32_t spot = flood->nearest_flower;
    for (int32_t left = flood->distances[spot]; left > 0; left--) {
        path[left] = dew_spot_cell(stride, spot);
        int32_t way = 0;
        while (flood->distances[spot + dew_spot_step(stride, way)] != left - 1) way++;
        spot += dew_spot_step(stride, way);
    }
    path[0] = dew_spot_cell(stride, spot);
}

dew_status dew_forest_route(const dew_forest *forest, dew_cell **path, int32_t *length,
                            dew_error *error) {
    dew_flood flood;
    *path = NULL;
    *length = DEW_NO_ROUTE;
    DEW_TRY(dew_forest_expect(forest, DEW_NEEDS_BOTANIST | DEW_NEEDS_FLOWER, error));
    DEW_TRY(dew_flood_forest(forest, true, &flood, error));
    dew_status status = DEW_OK;
    if (flood.nearest_flower != DEW_UNREACHED) {
        const int32_t steps = flood.distances[flood.nearest_flower];
        *path = malloc(((size_t)steps + 1) * sizeof **path);
        if (*path) {
            trace_back(&flood, dew_stride(forest), *path);
            *length = steps;
        } else {
            status = DEW_OUT_OF_MEMORY(error);
        }
    }
    dew_flood_clear(&flood);
    return status;
}
