/* Prepares a busy router, with regions and landmarks. */
#include "forest/router.h"

#include <stdlib.h>

typedef struct {
    dew_router *router;
    int32_t *queue;
    int32_t *remoteness; /* by spot: its distance from the nearest landmark so far */
} survey;

/* Distances run up and down a zigzag so as to fit 16 bits. A step still changes them by exactly
 * 1, which is all that the search relies on. */
static int16_t zigzag(int32_t distance) {
    const int32_t phase = distance % (2 * INT16_MAX);
    return (int16_t)DEW_MIN(phase, 2 * INT16_MAX - phase);
}

/* Measures the region from `source` into one lane, and returns its most remote spot. */
static int32_t measure(const survey *s, int32_t source, int32_t lane, bool is_first) {
    dew_router *const router = s->router;
    uint32_t *const marks = router->marks;
    const uint32_t search = dew_router_new_search(router);
    const int32_t stride = router->stride;
    int32_t *const queue = s->queue;
    int32_t count = 1;
    int32_t remotest = source;
    int32_t most = 0;
    queue[0] = source;
    marks[source] = search;
    for (int32_t i = 0, distance = 0; i < count; distance++) {
        const int16_t bearing = zigzag(distance);
        for (const int32_t end = count; i < end; i++) {
            const int32_t spot = queue[i];
            const int32_t remoteness = is_first ? distance : DEW_MIN(s->remoteness[spot], distance);
            router->bearings[spot][lane] = bearing;
            s->remoteness[spot] = remoteness;
            if (is_first) router->regions[spot] = source;
            if (remoteness > most) {
                most = remoteness;
                remotest = spot;
            }
            for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
                /* Without a branch, which scattered trees would make a coin toss. */
                const int32_t next = spot + dew_spot_step(stride, way);
                const uint32_t mark = marks[next];
                queue[count] = next;
                count += mark < search;
                marks[next] = DEW_MAX(mark, search);
            }
        }
    }
    return remotest;
}

/* Each landmark is the spot farthest from those before it. */
static void survey_region(const survey *s, int32_t spot) {
    spot = measure(s, spot, 0, true);
    for (int32_t lane = 0; lane < DEW_LANDMARKS; lane++) spot = measure(s, spot, lane, lane == 0);
}

bool dew_router_prepare(dew_router *router) {
    const size_t count = (size_t)router->spot_count;
    const survey s = {router, malloc(count * sizeof *s.queue),
                      malloc(count * sizeof *s.remoteness)};
    router->regions = calloc(count, sizeof *router->regions);
    router->bearings = calloc(count, sizeof *router->bearings);
    const bool has_memory = s.queue && s.remoteness && router->regions && router->bearings;
    if (has_memory) {
        for (int32_t spot = 0; spot < router->spot_count; spot++) {
            if (dew_is_core(router->marks[spot]) && router->regions[spot] == 0)
                survey_region(&s, spot);
        }
    } else {
        free(router->regions);
        free(router->bearings);
        router->regions = NULL;
        router->bearings = NULL;
    }
    free(s.queue);
    free(s.remoteness);
    return has_memory;
}
