/* Shortest ways. A path is its cells, the start first: one more than its length in steps. */
#ifndef DEWDROP_ROUTE_H
#define DEWDROP_ROUTE_H

#include <dewdrop/forest.h>

enum { DEW_NO_ROUTE = -1 };

/* From the botanist to the nearest flower. The path is the caller's: dew_free.
 * Where there is none, it is NULL and the length is DEW_NO_ROUTE. */
DEW_API dew_status dew_forest_route(const dew_forest *forest, dew_cell **path, int32_t *length,
                                    dew_error *error);

/* Answers many queries on one map. It does not refer to the forest once it is made. */
typedef struct dew_router dew_router;

DEW_API dew_status dew_router_create(const dew_forest *forest, dew_router **router,
                                     dew_error *error);
DEW_API void dew_router_free(dew_router *router);

/* The path is borrowed until the next query. No way starts or ends on a tree or off the map. */
DEW_API dew_status dew_router_find(dew_router *router, dew_cell from, dew_cell to,
                                   const dew_cell **path, int32_t *length, dew_error *error);

typedef struct {
    dew_cell start, goal;
    int32_t line; /* of the file */
} dew_query;

/* Reads a Moving AI .scen file for this map. The array is the caller's: dew_free. */
DEW_API dew_status dew_scenario_read(const void *bytes, size_t size, const dew_forest *forest,
                                     dew_query **queries, int32_t *count, dew_error *error);

#endif
