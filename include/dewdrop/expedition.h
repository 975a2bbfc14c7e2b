/* The forest as one person plays it or draws it.
 *
 * An expedition owns the flow of the game: the fog, the ending, the levels, the helped mark and the
 * save. A front end tells it what the player did, and draws dew_expedition_state and
 * dew_expedition_look. */
#ifndef DEWDROP_EXPEDITION_H
#define DEWDROP_EXPEDITION_H

#include <dewdrop/forest.h>
#include <dewdrop/shelf.h>
#include <dewdrop/walk.h>

enum { DEW_MAX_LEVEL = 1000, DEW_SIGHT = 3, DEW_MOST_STARS = 3 };

/* A scent of N says that the nearest flower is more than N - 1 and at most N bands away, in a
 * straight line. */
enum { DEW_SCENT_BAND = 3 };

/* A level's map and bottle, which are the caller's. The seed is that of all the levels. */
DEW_API dew_status dew_forest_at_level(uint64_t seed, int32_t level, dew_forest **forest,
                                       dew_error *error);

typedef struct dew_expedition dew_expedition;

/* ---- Starting. Each hands the caller an expedition. ---- */

/* The seed goes up to INT64_MAX. It is saved from the first step. */
DEW_API dew_status dew_expedition_at_level(dew_shelf *shelf, uint64_t seed, int32_t level,
                                           dew_beginning how, dew_expedition **expedition,
                                           dew_error *error);
/* These two save it at once. The map may lack what a game needs, and can then only be drawn on. */
DEW_API dew_status dew_expedition_on_map(dew_shelf *shelf, const dew_forest *map, const char *title,
                                         dew_expedition **expedition, dew_error *error);
/* A map in any format, or a record to go on with. */
DEW_API dew_status dew_expedition_read(dew_shelf *shelf, const void *bytes, size_t size,
                                       const char *title, dew_expedition **expedition,
                                       dew_error *error);
/* DEW_BAD_INPUT where no usable game has that name. */
DEW_API dew_status dew_expedition_resume(dew_shelf *shelf, const char *name,
                                         dew_expedition **expedition, dew_error *error);
/* As dew_expedition_resume, but only to look at: other windows are not told. */
DEW_API dew_status dew_expedition_peek(dew_shelf *shelf, const char *name,
                                       dew_expedition **expedition, dew_error *error);
/* Goes on with the latest unfinished game of that level, or else starts one on a new map. Level 0
 * is the one reached. */
DEW_API dew_status dew_expedition_go_to_level(dew_shelf *shelf, int32_t level,
                                              dew_expedition **expedition, dew_error *error);
DEW_API void dew_expedition_free(dew_expedition *expedition);

/* Lists the games of the levels and the maps for dew_shelf_game, and returns how many there are. */
DEW_API int32_t dew_expedition_list(dew_shelf *shelf);
/* The latest kept game with the same start as this map or record, or NULL. Borrowed until the shelf
 * is used again. */
DEW_API const dew_kept_game *dew_expedition_find(dew_shelf *shelf, const void *bytes, size_t size);
/* Gives the best stars by level, and returns the level reached: one past the highest won, or that
 * of a kept game. */
DEW_API int32_t dew_expedition_levels(dew_shelf *shelf, int32_t stars[DEW_MAX_LEVEL + 1]);

/* ---- Looking. All is borrowed until it changes; later releases may add fields at the end. ---- */

typedef enum { DEW_SEARCHING, DEW_FOUND, DEW_FAINTED } dew_fate;

typedef struct {
    const dew_forest
        *map;         /* at the start, and with no fog: call dew_expedition_reveal to show it */
    const char *name; /* of its save, or "" */
    const char *title;
    uint64_t seed;
    int32_t level;  /* 0 for a map that the player brought or drew */
    uint32_t lacks; /* the dew_needs that the map does not meet; 0 if it can be played */
    dew_fate fate;
    dew_cell position;
    int32_t steps, water; /* taken, and left */
    int32_t shortest;     /* once it is over; otherwise, or where there is no way, -1 */
    bool is_helped;
    bool can_undo_stroke;
    bool is_water_low;
    int32_t scent, last_scent; /* here, and one step before */
    /* For a level that is won: 1, or 2 with half the spare water left, or 3 by a shortest way. */
    int32_t stars;
    int32_t best_stars; /* on this level without help, before this game */
    bool is_new_best;   /* it had no help, and has more stars than an earlier win */
    bool would_spoil;   /* to reveal the map now would cost the level its stars */
} dew_expedition_view;
DEW_API const dew_expedition_view *dew_expedition_state(const dew_expedition *expedition);

typedef enum {
    DEW_IS_KNOWN = 1,
    DEW_IS_IN_SIGHT = 2,
    DEW_IS_TRODDEN = 4,
    DEW_IS_ON_ROUTE = 8
} dew_sighting;
/* A set of dew_sightings. Draw the ground only if it is known. At the end, all is in sight. */
DEW_API uint32_t dew_expedition_look(const dew_expedition *expedition, dew_cell cell);
/* What he smelt there, or 0 where he has not been. */
DEW_API int32_t dew_expedition_scent(const dew_expedition *expedition, dew_cell cell);
/* The record, as a string that is the caller's: dew_free. DEW_BAD_INPUT if it cannot be played. */
DEW_API dew_status dew_expedition_write(const dew_expedition *expedition, char **record,
                                        dew_error *error);

/* ---- Playing ---- */

/* A step into a tree, or after the end, is DEW_ILLEGAL_MOVE and costs nothing. */
DEW_API dew_status dew_expedition_step(dew_expedition *expedition, dew_direction way,
                                       dew_error *error);
/* The walk so far stays on the shelf, as a game of its own. A level whose flower has been
 * shown is helped from then on. */
DEW_API dew_status dew_expedition_restart(dew_expedition *expedition, dew_error *error);
/* After the end: to the next level, or having fainted, to a new map of this one. A player's own map
 * starts again. The finished game stays on the shelf. */
DEW_API dew_status dew_expedition_go_on(dew_expedition *expedition, dew_error *error);
/* The player is about to see the whole map, which counts as help. */
DEW_API void dew_expedition_reveal(dew_expedition *expedition);

/* ---- Watching a walker on an expedition's map ---- */

typedef struct dew_watch dew_watch;

/* Reveals the map. The watch is the caller's, and the expedition must outlive it, unchanged. */
DEW_API dew_status dew_watch_create(dew_expedition *expedition, dew_walker walker, uint64_t seed,
                                    dew_watch **watch, dew_error *error);
DEW_API void dew_watch_free(dew_watch *watch);
/* False, and no step, once his walk is over. */
DEW_API bool dew_watch_step(dew_watch *watch);
/* As for the expedition, with the walker in the player's place. There is no fog, and no stars. */
DEW_API const dew_expedition_view *dew_watch_state(const dew_watch *watch);
DEW_API uint32_t dew_watch_look(const dew_watch *watch, dew_cell cell);

/* ---- Drawing. A level or a walk stays on the shelf, and the drawing becomes a game of its own.
 * ---- */

typedef enum { DEW_PLANT_TREE, DEW_FELL_TREE, DEW_PUT_BOTANIST, DEW_PUT_FLOWER } dew_brush;

/* What a stroke that starts on this cell should do. */
DEW_API dew_brush dew_expedition_brush(const dew_expedition *expedition, dew_cell cell);
/* Along the line between the cells. Nothing covers the botanist or a flower, and they stay off the
 * trees. */
DEW_API dew_status dew_expedition_paint(dew_expedition *expedition, dew_brush brush, dew_cell from,
                                        dew_cell to, dew_error *error);
DEW_API dew_status dew_expedition_set_water(dew_expedition *expedition, int32_t water,
                                            dew_error *error);
/* Keeps the top left, and adds open ground. */
DEW_API dew_status dew_expedition_resize(dew_expedition *expedition, int32_t rows, int32_t cols,
                                         dew_error *error);
/* Starts a new drawing: open ground of the same size, with the same water. The old one stays on the
 * shelf. */
DEW_API dew_status dew_expedition_clear(dew_expedition *expedition, dew_error *error);
/* The changes since the last stroke ended are saved, and can be played or undone as one. */
DEW_API dew_status dew_expedition_end_stroke(dew_expedition *expedition, dew_error *error);
DEW_API dew_status dew_expedition_undo_stroke(dew_expedition *expedition, dew_error *error);

#endif
