/* What both games do with a shelf. */
#ifndef DEW_SHELF_H
#define DEW_SHELF_H

#include "base/save.h"

#include <dewdrop/shelf.h>

enum { DEW_NAME_ROOM = 64 };

/* A game's place on the shelf. */
typedef struct {
    char name[DEW_NAME_ROOM]; /* "" until it is saved */
    uint64_t digest;          /* of the text as this game last saw it */
    dew_save_header header;
} dew_slot;

uint64_t dew_digest(uint64_t so_far, const void *bytes, size_t size);
int32_t dew_shelf_new_id(dew_shelf *shelf);
int32_t dew_shelf_date(const dew_shelf *shelf);

/* To hold from a load to the store that depends on it. Holds may nest. */
void dew_shelf_hold(dew_shelf *shelf);
void dew_shelf_release(dew_shelf *shelf);

/* A damaged text is set aside, and is then ABSENT. One that is OFF_LIMITS must not be replaced.
 * The parser's result is the caller's to free in any case. `digest` may be NULL. */
typedef enum { DEW_LOADED, DEW_ABSENT, DEW_OFF_LIMITS } dew_presence;
dew_presence dew_shelf_load(dew_shelf *shelf, const char *name, dew_parser parse, void *result,
                            uint64_t *digest);
/* Takes over the writer's text. */
bool dew_shelf_store(dew_shelf *shelf, const char *name, dew_writer *text);

/* KIND.save, as the first release had it, or KIND-NUMBER.save. */
bool dew_names_save(const char *name, const char *kind);
/* Saves the slot's header and the record. Where another has saved under its name since, it takes a
 * new one, made from `kind`. */
void dew_shelf_save(dew_shelf *shelf, const char *kind, dew_slot *slot,
                    void (*write_record)(dew_writer *, const void *), const void *game);

/* A kept game, as a game's own part of the layer sums it up. */
typedef struct {
    dew_kept_game shown; /* the shelf fills in its name, title, time and mark */
    dew_slot slot;
    uint64_t puzzle;   /* a digest of its start */
    uint64_t progress; /* and one of its moves */
    uint64_t seed;
    bool is_finished; /* for good, unlike a level or a map */
} dew_summary;

/* Reads each save of that kind with `summarise`, whose result is a dew_summary. The latest comes
 * first. The array is borrowed until the next survey. */
const dew_summary *dew_shelf_survey(dew_shelf *shelf, const char *kind, dew_parser summarise,
                                    int32_t *count);

#endif
