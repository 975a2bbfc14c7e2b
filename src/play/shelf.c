#include "play/shelf.h"

#include <dewdrop/random.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    dew_summary *items;
    int32_t count, capacity;
} summary_list;

struct dew_shelf {
    dew_storage storage;
    dew_random random;
    int32_t holds;
    summary_list surveys[DEW_SAVE_KINDS];
    dew_save_kind_id last_surveyed;
};

static void free_summaries(const summary_list *list) {
    for (int32_t i = 0; i < list->count; i++) free(list->items[i].moves);
    free(list->items);
}

dew_status dew_shelf_create(const dew_storage *storage, uint64_t seed, dew_shelf **shelf,
                            dew_error *error) {
    const dew_storage taken = storage ? *storage : (dew_storage){0};
    *shelf = NULL;
    if (!taken.read || !taken.write || !taken.list || !taken.now)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the storage needs read, write, list and now");
    *shelf = calloc(1, sizeof **shelf);
    if (!*shelf) return DEW_OUT_OF_MEMORY(error);
    (*shelf)->storage = taken;
    (*shelf)->random.state = seed;
    return DEW_OK;
}

void dew_shelf_free(dew_shelf *shelf) {
    if (!shelf) return;
    assert(shelf->holds == 0);
    for (int32_t kind = 0; kind < DEW_SAVE_KINDS; kind++) free_summaries(&shelf->surveys[kind]);
    free(shelf);
}

int32_t dew_shelf_new_id(dew_shelf *shelf) {
    return dew_random_below(&shelf->random, INT32_MAX);
}

int64_t dew_shelf_time(const dew_shelf *shelf) {
    int32_t date;
    const int64_t now = shelf->storage.now(shelf->storage.context, &date);
    return DEW_MAX(0, now);
}

int32_t dew_shelf_date(const dew_shelf *shelf) {
    int32_t date;
    shelf->storage.now(shelf->storage.context, &date);
    return date;
}

void dew_shelf_hold(dew_shelf *shelf) {
    if (shelf->holds++ == 0 && shelf->storage.lock)
        shelf->storage.lock(shelf->storage.context, true);
}

void dew_shelf_release(dew_shelf *shelf) {
    assert(shelf->holds > 0);
    if (--shelf->holds == 0 && shelf->storage.lock)
        shelf->storage.lock(shelf->storage.context, false);
}

/* ---- Texts ---- */

dew_stored_text dew_shelf_fetch(const dew_shelf *shelf, const char *name) {
    dew_stored_text text = {0};
    text.is_readable = shelf->storage.read(shelf->storage.context, name, &text.bytes, &text.size);
    if (!text.is_readable || text.size == 0) text.bytes = NULL;
    return text;
}

static void warn(const dew_shelf *shelf, const char *name, const char *new_name,
                 const dew_error *why) {
    if (shelf->storage.warn) shelf->storage.warn(shelf->storage.context, name, new_name, why);
}

static bool set_aside(dew_shelf *shelf, const char *name, const dew_error *why) {
    char aside[DEW_NAME_ROOM + 32];
    snprintf(aside, sizeof aside, "%s.damaged", name);
    for (int32_t number = 2; dew_shelf_fetch(shelf, aside).bytes; number++)
        snprintf(aside, sizeof aside, "%s.damaged-%d", name, number);
    const dew_stored_text text = dew_shelf_fetch(shelf, name);
    const bool is_moved =
        text.bytes && shelf->storage.write(shelf->storage.context, aside, text.bytes, text.size) &&
        shelf->storage.write(shelf->storage.context, name, NULL, 0);
    warn(shelf, name, is_moved ? aside : NULL, why);
    return is_moved;
}

dew_presence dew_shelf_load(dew_shelf *shelf, const char *name, dew_parser parse, void *result) {
    const dew_stored_text text = dew_shelf_fetch(shelf, name);
    if (!text.bytes) return text.is_readable ? DEW_ABSENT : DEW_OFF_LIMITS;
    dew_error why;
    const dew_status status =
        dew_parse_text(text.bytes, text.size, DEW_QUOTES_ARE_NOTHING, parse, result, &why);
    if (status == DEW_OK) return DEW_LOADED;
    if (status == DEW_LATER_VERSION || status == DEW_NO_MEMORY) {
        warn(shelf, name, NULL, &why);
        return DEW_OFF_LIMITS;
    }
    dew_shelf_hold(shelf);
    const bool is_moved = set_aside(shelf, name, &why);
    dew_shelf_release(shelf);
    return is_moved ? DEW_ABSENT : DEW_OFF_LIMITS;
}

bool dew_shelf_store(dew_shelf *shelf, const char *name, dew_buffer *text) {
    char *whole;
    dew_error why;
    /* Without the lock, another window could store between our load and this. */
    assert(shelf->holds > 0);
    if (dew_take_text(text, &whole, &why) != DEW_OK) warn(shelf, name, NULL, &why);
    const bool is_stored =
        whole && shelf->storage.write(shelf->storage.context, name, whole, (size_t)text->length);
    free(whole);
    return is_stored;
}

/* ---- The kept games ---- */

bool dew_names_save(const char *name, const char *kind) {
    const char *const ending = strrchr(name, '.');
    return strlen(name) < DEW_NAME_ROOM && strncmp(name, kind, strlen(kind)) == 0 && ending &&
           strcmp(ending, ".save") == 0 && !strchr(name, '/');
}

void dew_shelf_delete(dew_shelf *shelf, const char *name) {
    if (dew_names_save(name, "")) shelf->storage.write(shelf->storage.context, name, NULL, 0);
}

dew_status dew_summarise_history(dew_summary *summary, const dew_history *history,
                                 dew_error *error) {
    const size_t size = (size_t)history->count * sizeof(dew_cell);
    summary->fingerprint = dew_fingerprint_of(history);
    if (size == 0) return DEW_OK;
    summary->moves = malloc(size);
    if (!summary->moves) return DEW_OUT_OF_MEMORY(error);
    memcpy(summary->moves, history->moves, size);
    return DEW_OK;
}

bool dew_holds_moves(const dew_summary *kept, const dew_history *history, int32_t count) {
    if (kept->fingerprint.puzzle != history->puzzle || kept->fingerprint.count < count)
        return false;
    return count == 0 || memcmp(kept->moves, history->moves, (size_t)count * sizeof(dew_cell)) == 0;
}

static bool is_finished_match(const dew_summary *summary) {
    return summary->shown.rules && summary->shown.is_over;
}

static int latest_first(const void *a, const void *b) {
    const int32_t order = is_finished_match(a) - is_finished_match(b);
    if (order != 0) return order;
    const dew_slot *const one = &((const dew_summary *)a)->slot;
    const dew_slot *const other = &((const dew_summary *)b)->slot;
    if (one->header.time != other->header.time)
        return one->header.time > other->header.time ? -1 : 1;
    return strcmp(one->name, other->name);
}

/* To sum up a save is to replay it, and a player may have hundreds. So a save whose text has not
 * changed takes over its summary from the survey before. */
static bool sum_up(dew_shelf *shelf, const dew_save_kind *kind, const summary_list *before,
                   dew_summary *found) {
    const dew_stored_text text = dew_shelf_fetch(shelf, found->slot.name);
    if (!text.bytes) return false;
    found->text_digest = dew_digest(1, text.bytes, text.size);
    for (int32_t i = 0; i < before->count; i++) {
        dew_summary *const old = &before->items[i];
        if (old->text_digest != found->text_digest) continue;
        if (strcmp(old->slot.name, found->slot.name) != 0) continue;
        *found = *old;
        *old = (dew_summary){0};
        return true;
    }
    return dew_shelf_load(shelf, found->slot.name, kind->summarise, found) == DEW_LOADED;
}

static bool append_summary(summary_list *list, const dew_summary *summary) {
    dew_summary *const grown =
        dew_grow(list->items, &list->capacity, list->count + 1, sizeof *summary);
    if (!grown) return false;
    list->items = grown;
    list->items[list->count++] = *summary;
    return true;
}

const dew_summary *dew_shelf_survey(dew_shelf *shelf, const dew_save_kind *kind, int32_t *count) {
    summary_list *const list = &shelf->surveys[kind->id];
    const summary_list before = *list;
    *list = (summary_list){0};
    shelf->last_surveyed = kind->id;
    const char *names = shelf->storage.list(shelf->storage.context);
    for (size_t length; names && *names != '\0'; names += length + (names[length] == '\n')) {
        length = strcspn(names, "\n");
        dew_summary found = {0};
        if (length < DEW_NAME_ROOM) memcpy(found.slot.name, names, length);
        if (!dew_names_save(found.slot.name, kind->name)) continue;
        if (!sum_up(shelf, kind, &before, &found) || !append_summary(list, &found))
            free(found.moves);
    }
    free_summaries(&before);
    if (list->count > 1) qsort(list->items, (size_t)list->count, sizeof *list->items, latest_first);
    for (int32_t i = 0; i < list->count; i++) {
        dew_summary *const s = &list->items[i];
        s->shown.name = s->slot.name;
        s->shown.title = s->slot.header.title;
        s->shown.time = s->slot.header.time;
        s->shown.is_helped = s->slot.header.is_helped;
    }
    *count = list->count;
    return list->items;
}

const dew_kept_game *dew_shelf_find_puzzle(dew_shelf *shelf, const dew_save_kind *kind,
                                           uint64_t puzzle) {
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, kind, &count);
    for (int32_t i = 0; i < count; i++) {
        if (all[i].fingerprint.puzzle == puzzle) return &all[i].shown;
    }
    return NULL;
}

const dew_summary *dew_shelf_find_record(dew_shelf *shelf, const dew_save_kind *kind,
                                         uint64_t played_digest) {
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, kind, &count);
    for (int32_t i = 0; i < count; i++) {
        if (all[i].fingerprint.played_digest == played_digest) return &all[i];
    }
    return NULL;
}

const dew_kept_game *dew_shelf_game(const dew_shelf *shelf, int32_t index) {
    const summary_list *const list = &shelf->surveys[shelf->last_surveyed];
    return index >= 0 && index < list->count ? &list->items[index].shown : NULL;
}
