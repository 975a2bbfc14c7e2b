/* What both games do with a shelf. */
#ifndef DEW_SHELF_H
#define DEW_SHELF_H

#include "base/save.h"

#include <dewdrop/shelf.h>

enum { DEW_NAME_ROOM = 64 };

/* A game, as far as the shelf needs to know it. */
typedef struct {
    uint64_t puzzle;       /* a digest of its start */
    const dew_cell *moves; /* those played, then those undone */
    int32_t played, count;
} dew_history;

/* The same in a few bytes: enough to tell whether another history goes on from it. */
typedef struct {
    uint64_t puzzle;
    uint64_t played_digest, whole_digest;
    int32_t played, count;
} dew_fingerprint;

uint64_t dew_digest_moves(const dew_history *history, int32_t count);
dew_fingerprint dew_fingerprint_of(const dew_history *history);

/* A game's place on the shelf. */
typedef struct {
    char name[DEW_NAME_ROOM]; /* "" until it is saved */
    uint64_t digest;          /* of the text that this window last wrote there */
    bool is_shared;           /* another window may be at `theirs` */
    dew_fingerprint theirs;
    dew_save_header header;
} dew_slot;

/* What differs between the saves of the two games. */
typedef struct {
    const char *name;
    dew_parser summarise; /* its result is a dew_summary */
    void (*write_record)(dew_buffer *buffer, const void *game);
    dew_history (*history_of)(const void *game);
} dew_save_kind;

uint64_t dew_digest(uint64_t so_far, const void *bytes, size_t size);
int32_t dew_shelf_new_id(dew_shelf *shelf);
int32_t dew_shelf_date(const dew_shelf *shelf);

/* To hold from a load to the store that depends on it. Holds may nest. */
void dew_shelf_hold(dew_shelf *shelf);
void dew_shelf_release(dew_shelf *shelf);

/* A damaged text is set aside, and is then ABSENT. One that is OFF_LIMITS must not be replaced.
 * The parser's result is the caller's to free in any case. */
typedef enum { DEW_LOADED, DEW_ABSENT, DEW_OFF_LIMITS } dew_presence;
dew_presence dew_shelf_load(dew_shelf *shelf, const char *name, dew_parser parse, void *result);
/* Takes over the buffer's text. */
bool dew_shelf_store(dew_shelf *shelf, const char *name, dew_buffer *text);

/* KIND.save, as the first release had it, or KIND-NUMBER.save. */
bool dew_names_save(const char *name, const char *kind);
/* Saves the slot's header and the record, under a new name if another window needs the old one. */
void dew_shelf_save(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot, const void *game);
/* For a game that has just been resumed: tells any other window on it that it is now shared. */
void dew_shelf_share(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot, const void *game);

/* A kept game, as a game's own part of the layer sums it up. */
typedef struct {
    dew_kept_game shown; /* the shelf fills in its name, title, time and mark */
    dew_slot slot;
    dew_fingerprint fingerprint;
    uint64_t seed;
    bool is_finished; /* for good, unlike a map that the player brought */
    bool is_won;
} dew_summary;

/* Reads each save of that kind. The latest comes first, but finished matches last. The array is
 * borrowed until the next survey. */
const dew_summary *dew_shelf_survey(dew_shelf *shelf, const dew_save_kind *kind, int32_t *count);
/* The first save of a fresh survey with that part of its fingerprint, or NULL. */
const dew_kept_game *dew_shelf_find_puzzle(dew_shelf *shelf, const dew_save_kind *kind,
                                           uint64_t puzzle);
const dew_summary *dew_shelf_find_record(dew_shelf *shelf, const dew_save_kind *kind,
                                         uint64_t played_digest);
/* The last few stay, so that a page that is reloaded still shows its ending. */
void dew_shelf_forget_finished(dew_shelf *shelf, const dew_save_kind *kind);

#endif
