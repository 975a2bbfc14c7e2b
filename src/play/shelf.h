/* What both games do with a shelf. */
#ifndef DEW_SHELF_H
#define DEW_SHELF_H

#include "base/save.h"
#include "play/history.h"

#include <dewdrop/shelf.h>

enum { DEW_NAME_ROOM = 64 };

/* A game's place on the shelf. */
typedef struct {
    char name[DEW_NAME_ROOM]; /* "" until it is saved */
    uint64_t digest;          /* of the text that this window last wrote there */
    dew_fingerprint ours;     /* of the game in that text */
    bool is_shared;           /* another window may be at `theirs` */
    dew_fingerprint theirs;
    bool is_fork; /* it grew out of another game in this window */
    dew_save_header header;
} dew_slot;

typedef enum { DEW_MATCH_SAVES, DEW_FOREST_SAVES, DEW_SAVE_KINDS } dew_save_kind_id;

/* What differs between the saves of the two games. */
typedef struct {
    dew_save_kind_id id;
    const char *name;
    dew_parser summarise; /* its result is a dew_summary, whose moves are the caller's */
    void (*write_record)(dew_buffer *buffer, const void *game);
    dew_history (*history_of)(const void *game);
} dew_save_kind;

int32_t dew_shelf_new_id(dew_shelf *shelf);
int64_t dew_shelf_time(const dew_shelf *shelf);
int32_t dew_shelf_date(const dew_shelf *shelf);

/* To hold from a load to the store that depends on it. Holds may nest. */
void dew_shelf_hold(dew_shelf *shelf);
void dew_shelf_release(dew_shelf *shelf);

typedef struct {
    const void *bytes; /* NULL where there is none; borrowed until the next read */
    size_t size;
    bool is_readable;
} dew_stored_text;
dew_stored_text dew_shelf_fetch(const dew_shelf *shelf, const char *name);

/* A damaged text is set aside, and is then ABSENT. One that is OFF_LIMITS must not be replaced.
 * The parser's result is the caller's to free in any case. */
typedef enum { DEW_LOADED, DEW_ABSENT, DEW_OFF_LIMITS } dew_presence;
dew_presence dew_shelf_load(dew_shelf *shelf, const char *name, dew_parser parse, void *result);
/* Takes over the buffer's text. */
bool dew_shelf_store(dew_shelf *shelf, const char *name, dew_buffer *text);

/* KIND.save, as the first release had it, or KIND-NUMBER.save. */
bool dew_names_save(const char *name, const char *kind);

/* A kept game, as a game's own part of the layer sums it up. */
typedef struct {
    dew_kept_game shown; /* the shelf fills in its name, title, time and mark */
    dew_slot slot;
    dew_fingerprint fingerprint;
    uint64_t seed;
    bool is_won;
    dew_cell *moves;      /* as many as the fingerprint counts */
    uint64_t text_digest; /* of the save that this sums up */
} dew_summary;

/* Fills in the fingerprint, and a copy of the moves. */
dew_status dew_summarise_history(dew_summary *summary, const dew_history *history,
                                 dew_error *error);
/* Whether the kept game has that start and its first `count` moves, even as undone ones. */
bool dew_holds_moves(const dew_summary *kept, const dew_history *history, int32_t count);

/* Reads each save of that kind. The latest comes first, but finished matches last. The array is
 * borrowed until the next survey. */
const dew_summary *dew_shelf_survey(dew_shelf *shelf, const dew_save_kind *kind, int32_t *count);
/* The first save of a fresh survey with that part of its fingerprint, or NULL. */
const dew_kept_game *dew_shelf_find_puzzle(dew_shelf *shelf, const dew_save_kind *kind,
                                           uint64_t puzzle);
const dew_summary *dew_shelf_find_record(dew_shelf *shelf, const dew_save_kind *kind,
                                         uint64_t played_digest);

#endif
