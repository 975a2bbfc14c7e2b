/* Where a player's games and scores are kept.
 *
 * The front end brings the storage: texts under names, in files or anywhere else. The library
 * decides what to store and when. Any number of shelves, in any processes, may share one storage,
 * and none overwrites another's progress. Trouble with the storage never stops a game. */
#ifndef DEWDROP_SHELF_H
#define DEWDROP_SHELF_H

#include <dewdrop/rules.h>

typedef struct {
    size_t reserved; /* Ignored. It lets an initialiser by position start with any number. */
    void *context;   /* for the functions below */
    /* False if it cannot be read. `*bytes` is NULL where there is none, and is borrowed until the
     * next read. */
    bool (*read)(void *context, const char *name, const void **bytes, size_t *size);
    /* Whole or not at all, and false if not. NULL bytes delete it. */
    bool (*write)(void *context, const char *name, const void *bytes, size_t size);
    /* All the names, each followed by '\n'. Borrowed until the next list. */
    const char *(*list)(void *context);
    /* Milliseconds since 1970. It also gives the player's date, as YYYYMMDD. */
    int64_t (*now)(void *context, int32_t *date);
    /* May be NULL. While it is held, no other shelf may hold it. */
    void (*lock)(void *context, bool is_held);
    /* May be NULL. A text was of no use: it is now under `new_name`, or if that is NULL, left
     * alone. */
    void (*warn)(void *context, const char *name, const char *new_name, const dew_error *why);
} dew_storage;

typedef struct dew_shelf dew_shelf;

/* The seed names new games, so it should differ each time. The shelf must outlive its games. */
DEW_API dew_status dew_shelf_create(const dew_storage *storage, uint64_t seed, dew_shelf **shelf,
                                    dew_error *error);
DEW_API void dew_shelf_free(dew_shelf *shelf);

/* Whether to go on with a kept game that has the same start, as a reopened link should. */
typedef enum { DEW_AFRESH, DEW_RESUMING } dew_beginning;

/* A game on the shelf. Later releases may add fields at the end. */
typedef struct {
    const char *name;  /* in the storage */
    const char *title; /* as it was opened; "" for a game that was dealt or drawn */
    int64_t time;      /* of its last save, as `now` gave it; 0 if that is not known */
    int32_t rows, cols, moves;
    bool is_helped, is_over;
    const dew_rules *rules; /* NULL in the forest */
    int64_t score;
    int32_t level;   /* 0 unless it is a level of the forest */
    int32_t colours; /* at the start; 0 in the forest */
} dew_kept_game;

/* From the last dew_match_list or dew_expedition_list, the latest first, but finished matches last.
 * NULL past them. Borrowed until the shelf is used again. */
DEW_API const dew_kept_game *dew_shelf_game(const dew_shelf *shelf, int32_t index);
/* If the game is being played, its next move saves it again. */
DEW_API void dew_shelf_delete(dew_shelf *shelf, const char *name);

#endif
