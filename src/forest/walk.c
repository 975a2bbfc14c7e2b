/* The walkers. The first four learn of the forest through is_open alone, and ask it only
 * about the neighbours of spots that they have stood on. */
#include "forest/walk.h"

#include "forest/scent_walker.h"

#include <dewdrop/random.h>

#include <dewdrop/route.h>

#include <stdlib.h>

#define NOWHERE DEW_DIRECTIONS

/* A spot's note holds a way in its low bits, and these. */
enum { WAY_BITS = 7, TRODDEN = 8, QUEUED = 16 };

struct dew_walk {
    const dew_forest *forest;
    dew_walker walker;
    int32_t step_of[4];
    dew_random random;
    int32_t spot, steps;
    bool is_wandering; /* he is forgetful, or has seen all there is */
    uint8_t *notes;
    int32_t *trodden, trodden_count;
    dew_direction heading; /* wall */
    bool has_wall;
    int32_t *queue; /* frontier */
    uint8_t *plan;  /* frontier and shortest: the ways to go, the last first */
    int32_t planned, route_length;
    dew_scent_walker *scent_walker; /* scent */
};

static bool is_open(const dew_walk *walk, int32_t spot) {
    return walk->forest->ground[spot] != DEW_TREE;
}

static bool is_new_ground(const dew_walk *walk, int32_t spot) {
    return is_open(walk, spot) && !(walk->notes[spot] & TRODDEN);
}

static bool is_tree(const dew_walk *walk, int32_t spot) {
    return !is_open(walk, spot);
}

/* Picks evenly among the neighbours that suit. The exercise's seeds depend on this very draw. */
static inline dew_direction pick(dew_walk *walk, int32_t spot,
                                 bool (*suits)(const dew_walk *, int32_t)) {
    dew_direction ways[DEW_DIRECTIONS] = {0};
    int32_t count = 0;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        ways[count] = way;
        count += suits(walk, spot + walk->step_of[way]);
    }
    return count == 0 ? NOWHERE : ways[dew_random_below(&walk->random, count)];
}

static void tread(dew_walk *walk, int32_t spot, dew_direction way_back) {
    walk->notes[spot] = (uint8_t)(TRODDEN | way_back);
    walk->trodden[walk->trodden_count++] = spot;
}

static dew_direction wander(dew_walk *walk) {
    walk->is_wandering = true;
    return pick(walk, walk->spot, is_open);
}

/* New ground first, then back the way he came, and when that runs out too, anywhere. */
static dew_direction backtrack(dew_walk *walk) {
    const dew_direction way = pick(walk, walk->spot, is_new_ground);
    if (way != NOWHERE) {
        tread(walk, walk->spot + walk->step_of[way], dew_opposite(way));
        return way;
    }
    const dew_direction way_back = walk->notes[walk->spot] & WAY_BITS;
    return way_back != NOWHERE ? way_back : wander(walk);
}

/* In the open he walks straight on, since turning left there would lead him in a ring. */
static dew_direction follow_wall(dew_walk *walk) {
    static const dew_direction LEFT_OF[] = {DEW_LEFT, DEW_RIGHT, DEW_DOWN, DEW_UP};
    if (!walk->has_wall) {
        const dew_direction tree = pick(walk, walk->spot, is_tree);
        if (tree == NOWHERE) {
            if (walk->steps == 0) walk->heading = pick(walk, walk->spot, is_open);
            return walk->heading;
        }
        walk->has_wall = true;
        walk->heading = dew_opposite(LEFT_OF[tree]);
    }
    dew_direction way = LEFT_OF[walk->heading];
    for (int32_t turns = 0; turns < 4; turns++) {
        if (is_open(walk, walk->spot + walk->step_of[way])) {
            walk->heading = way;
            return way;
        }
        way = dew_opposite(LEFT_OF[way]);
    }
    return NOWHERE;
}

/* Searches the trodden ground breadth first for a spot beside new ground. */
static void plan_to_frontier(dew_walk *walk) {
    int32_t count = 1;
    walk->queue[0] = walk->spot;
    walk->notes[walk->spot] = TRODDEN | QUEUED;
    for (int32_t i = 0; i < count; i++) {
        int32_t spot = walk->queue[i];
        const dew_direction last_way = pick(walk, spot, is_new_ground);
        if (last_way != NOWHERE) {
            tread(walk, spot + walk->step_of[last_way], NOWHERE);
            walk->plan[walk->planned++] = (uint8_t)last_way;
            for (; spot != walk->spot; spot -= walk->step_of[walk->notes[spot] & WAY_BITS]) {
                walk->plan[walk->planned++] = walk->notes[spot] & WAY_BITS;
            }
            break;
        }
        for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
            const int32_t next = spot + walk->step_of[way];
            if ((walk->notes[next] & (TRODDEN | QUEUED)) != TRODDEN) continue;
            walk->notes[next] = (uint8_t)(TRODDEN | QUEUED | way);
            walk->queue[count++] = next;
        }
    }
    while (count > 0) walk->notes[walk->queue[--count]] = TRODDEN;
}

static dew_direction explore_frontier(dew_walk *walk) {
    if (walk->planned == 0) plan_to_frontier(walk);
    return walk->planned > 0 ? walk->plan[--walk->planned] : wander(walk);
}

/* Where his map shows no way, he stays. */
static dew_direction follow_route(dew_walk *walk) {
    return walk->steps < walk->route_length ? walk->plan[walk->route_length - 1 - walk->steps]
                                            : NOWHERE;
}

static dew_direction follow_scent(dew_walk *walk) {
    const dew_direction way =
        dew_scent_walker_choose(walk->scent_walker, dew_walk_position(walk), &walk->random);
    return way != NOWHERE ? way : wander(walk);
}

static const struct {
    const char *name;
    dew_direction (*choose_way)(dew_walk *walk);
} WALKERS[] = {
    [DEW_BACKTRACK] = {"backtrack", backtrack},  [DEW_FORGETFUL] = {"forgetful", wander},
    [DEW_WALL] = {"wall", follow_wall},          [DEW_FRONTIER] = {"frontier", explore_frontier},
    [DEW_SHORTEST] = {"shortest", follow_route}, [DEW_SCENT] = {"scent", follow_scent},
};

const char *dew_walker_name(dew_walker walker) {
    return (uint32_t)walker < (uint32_t)DEW_COUNT(WALKERS) ? WALKERS[walker].name : NULL;
}

bool dew_walk_on(dew_walk *walk, int32_t steps) {
    for (; steps > 0; steps--) {
        if (walk->steps == walk->forest->water || dew_walk_has_found(walk)) return false;
        const dew_direction way =
            walk->is_wandering ? wander(walk) : WALKERS[walk->walker].choose_way(walk);
        if (way == NOWHERE) return false;
        walk->spot += walk->step_of[way];
        walk->steps++;
    }
    return true;
}

bool dew_walk_step(dew_walk *walk) {
    return dew_walk_on(walk, 1);
}

void dew_walk_restart(dew_walk *walk, uint64_t seed) {
    while (walk->trodden_count > 0) walk->notes[walk->trodden[--walk->trodden_count]] = 0;
    if (walk->scent_walker) dew_scent_walker_restart(walk->scent_walker);
    walk->random.state = seed;
    walk->spot = dew_spot(dew_stride(walk->forest), walk->forest->botanist);
    walk->steps = walk->planned = 0;
    walk->is_wandering = walk->has_wall = false;
    tread(walk, walk->spot, NOWHERE);
}

static dew_status plan_route(dew_walk *walk, dew_error *error) {
    dew_cell *path;
    DEW_TRY(dew_forest_route(walk->forest, &path, &walk->route_length, error));
    for (int32_t i = 0; i < walk->route_length; i++) {
        walk->plan[walk->route_length - 1 - i] = (uint8_t)dew_way_between(path[i], path[i + 1]);
    }
    free(path);
    return DEW_OK;
}

dew_status dew_walk_create(const dew_forest *forest, dew_walker walker, uint64_t seed,
                           dew_walk **walk, dew_error *error) {
    *walk = NULL;
    if (!dew_walker_name(walker))
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "%d is no walker", (int)walker);
    DEW_TRY(dew_forest_expect(forest, DEW_NEEDS_ALL, error));
    dew_walk *const made = calloc(1, sizeof *made);
    if (!made) return DEW_OUT_OF_MEMORY(error);
    /* He treads at most one new spot a step, and one more is planned. */
    const size_t room = (size_t)DEW_MIN(dew_spot_count(forest), forest->water + 2);
    made->forest = forest;
    made->walker = walker;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++)
        made->step_of[way] = dew_spot_step(dew_stride(forest), way);
    made->notes = calloc((size_t)dew_spot_count(forest), 1);
    made->plan = malloc((size_t)dew_spot_count(forest));
    made->trodden = malloc(room * sizeof *made->trodden);
    made->queue = malloc((walker == DEW_FRONTIER ? room : 1) * sizeof *made->queue);
    if (walker == DEW_SCENT) made->scent_walker = dew_scent_walker_create(forest, true);
    if (!made->notes || !made->plan || !made->trodden || !made->queue ||
        (walker == DEW_SCENT && !made->scent_walker) ||
        (walker == DEW_SHORTEST && plan_route(made, error) != DEW_OK)) {
        dew_walk_free(made);
        return DEW_OUT_OF_MEMORY(error);
    }
    dew_walk_restart(made, seed);
    *walk = made;
    return DEW_OK;
}

void dew_walk_free(dew_walk *walk) {
    if (!walk) return;
    dew_scent_walker_free(walk->scent_walker);
    free(walk->notes);
    free(walk->plan);
    free(walk->trodden);
    free(walk->queue);
    free(walk);
}

dew_cell dew_walk_position(const dew_walk *walk) {
    return dew_spot_cell(dew_stride(walk->forest), walk->spot);
}

int32_t dew_walk_steps(const dew_walk *walk) {
    return walk->steps;
}

bool dew_walk_has_found(const dew_walk *walk) {
    return walk->forest->ground[walk->spot] == DEW_FLOWER;
}

bool dew_walk_is_over(const dew_walk *walk) {
    if (walk->steps == walk->forest->water || dew_walk_has_found(walk)) return true;
    if (walk->walker == DEW_SHORTEST) return walk->steps >= walk->route_length;
    for (dew_direction way = 0; way < DEW_DIRECTIONS; way++) {
        if (is_open(walk, walk->spot + walk->step_of[way])) return false;
    }
    return true;
}
