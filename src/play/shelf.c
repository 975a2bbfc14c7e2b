#include "play/shelf.h"

#include <dewdrop/random.h>

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct dew_shelf {
    dew_storage storage;
    dew_random random;
    int32_t holds;
    dew_summary *summaries;
    int32_t count, capacity;
};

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
    assert(!shelf || shelf->holds == 0);
    if (shelf) free(shelf->summaries);
    free(shelf);
}

/* FNV-1a. The list of helped boards holds these, so it must never change. */
uint64_t dew_digest(uint64_t so_far, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        so_far = (so_far ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    return so_far;
}

uint64_t dew_digest_moves(const dew_history *history, int32_t count) {
    assert(count <= history->count);
    return dew_digest(history->puzzle, history->moves, (size_t)count * sizeof(dew_cell));
}

dew_fingerprint dew_fingerprint_of(const dew_history *history) {
    return (dew_fingerprint){history->puzzle, dew_digest_moves(history, history->played),
                             dew_digest_moves(history, history->count), history->played,
                             history->count};
}

int32_t dew_shelf_new_id(dew_shelf *shelf) {
    return dew_random_below(&shelf->random, INT32_MAX);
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

typedef struct {
    const void *bytes; /* NULL where there is none */
    size_t size;
    bool is_readable;
} stored;

static stored fetch(const dew_shelf *shelf, const char *name) {
    stored text = {0};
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
    for (int32_t number = 2; fetch(shelf, aside).bytes; number++)
        snprintf(aside, sizeof aside, "%s.damaged-%d", name, number);
    const stored text = fetch(shelf, name);
    const bool is_moved =
        text.bytes && shelf->storage.write(shelf->storage.context, aside, text.bytes, text.size) &&
        shelf->storage.write(shelf->storage.context, name, NULL, 0);
    warn(shelf, name, is_moved ? aside : NULL, why);
    return is_moved;
}

dew_presence dew_shelf_load(dew_shelf *shelf, const char *name, dew_parser parse, void *result) {
    const stored text = fetch(shelf, name);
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

/* ---- Saves ----
 *
 * Windows cannot see each other, and a reload looks just like a second window. So whatever a window
 * finds in a save, and did not write there itself, may be where another window stands. It may play
 * on from there. If it goes back past that place, or drops any of those moves, it takes a new name
 * and leaves the save as it is. Its own later moves are its own to undo. */

static bool goes_on_from(const dew_history *history, const dew_fingerprint *theirs) {
    return history->played >= theirs->played && history->count >= theirs->count &&
           dew_digest_moves(history, theirs->count) == theirs->whole_digest;
}

static void take_new_name(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                          bool keeps_id) {
    int32_t number;
    do {
        number = dew_shelf_new_id(shelf);
        snprintf(slot->name, sizeof slot->name, "%s-%08x.save", kind->name, (uint32_t)number);
    } while (fetch(shelf, slot->name).bytes);
    if (!keeps_id) slot->header.id = number;
    slot->is_shared = false;
}

static void choose_name(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                        const void *game) {
    const stored text = *slot->name != '\0' ? fetch(shelf, slot->name) : (stored){0};
    if (!text.is_readable) {
        take_new_name(shelf, kind, slot, false);
        return;
    }
    if (!text.bytes) return;
    const bool is_own = dew_digest(1, text.bytes, text.size) == slot->digest;
    if (!is_own) {
        dew_summary found = {0};
        dew_error why;
        if (dew_parse_text(text.bytes, text.size, DEW_QUOTES_ARE_NOTHING, kind->summarise, &found,
                           &why) != DEW_OK) {
            take_new_name(shelf, kind, slot, false);
            return;
        }
        slot->is_shared = true;
        slot->theirs = found.fingerprint;
    }
    if (!slot->is_shared) return;
    const dew_history history = kind->history_of(game);
    /* With no sign of another window it is still one game, which enters the high scores once. */
    if (!goes_on_from(&history, &slot->theirs)) take_new_name(shelf, kind, slot, is_own);
}

static void save_as_of(int64_t time, dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                       const void *game) {
    dew_buffer text = {0};
    dew_shelf_hold(shelf);
    choose_name(shelf, kind, slot, game);
    assert(dew_names_save(slot->name, kind->name));
    slot->header.time = time;
    dew_write_save_header(&text, &slot->header);
    kind->write_record(&text, game);
    const uint64_t digest = text.failed ? 0 : dew_digest(1, text.text, (size_t)text.length);
    if (dew_shelf_store(shelf, slot->name, &text)) slot->digest = digest;
    dew_shelf_release(shelf);
}

void dew_shelf_save(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot, const void *game) {
    int32_t date;
    const int64_t now = shelf->storage.now(shelf->storage.context, &date);
    save_as_of(DEW_MAX(0, now), shelf, kind, slot, game);
}

/* One millisecond is enough for the last writer to find a text that is not its own, and leaves the
 * list in order. A save without a time is from the first release, so no window here wrote it. */
void dew_shelf_share(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                     const void *game) {
    const int64_t time = slot->header.time;
    if (time > 0 && time < INT64_MAX) save_as_of(time + 1, shelf, kind, slot, game);
}

bool dew_names_save(const char *name, const char *kind) {
    const char *const ending = strrchr(name, '.');
    return strlen(name) < DEW_NAME_ROOM && strncmp(name, kind, strlen(kind)) == 0 && ending &&
           strcmp(ending, ".save") == 0 && !strchr(name, '/');
}

void dew_shelf_delete(dew_shelf *shelf, const char *name) {
    if (dew_names_save(name, "")) shelf->storage.write(shelf->storage.context, name, NULL, 0);
}

static bool is_finished_match(const dew_summary *summary) {
    return summary->shown.rules && summary->is_finished;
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

const dew_summary *dew_shelf_survey(dew_shelf *shelf, const dew_save_kind *kind, int32_t *count) {
    shelf->count = 0;
    const char *names = shelf->storage.list(shelf->storage.context);
    for (size_t length; names && *names != '\0'; names += length + (names[length] == '\n')) {
        length = strcspn(names, "\n");
        dew_summary found = {0};
        if (length < DEW_NAME_ROOM) memcpy(found.slot.name, names, length);
        if (!dew_names_save(found.slot.name, kind->name)) continue;
        if (dew_shelf_load(shelf, found.slot.name, kind->summarise, &found) != DEW_LOADED) continue;
        dew_summary *const grown =
            dew_grow(shelf->summaries, &shelf->capacity, shelf->count + 1, sizeof found);
        if (!grown) break;
        shelf->summaries = grown;
        grown[shelf->count++] = found;
    }
    if (shelf->count > 1)
        qsort(shelf->summaries, (size_t)shelf->count, sizeof *shelf->summaries, latest_first);
    for (int32_t i = 0; i < shelf->count; i++) {
        dew_summary *const s = &shelf->summaries[i];
        s->shown.name = s->slot.name;
        s->shown.title = s->slot.header.title;
        s->shown.time = s->slot.header.time;
        s->shown.is_helped = s->slot.header.is_helped;
    }
    *count = shelf->count;
    return shelf->summaries;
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

void dew_shelf_forget_finished(dew_shelf *shelf, const dew_save_kind *kind) {
    enum { MOST_KEPT = 10 };
    int32_t count;
    dew_shelf_hold(shelf);
    const dew_summary *const all = dew_shelf_survey(shelf, kind, &count);
    for (int32_t i = 0, finished = 0; i < count; i++) {
        if (all[i].is_finished && ++finished > MOST_KEPT) dew_shelf_delete(shelf, all[i].slot.name);
    }
    dew_shelf_release(shelf);
}

const dew_kept_game *dew_shelf_game(const dew_shelf *shelf, int32_t index) {
    return index >= 0 && index < shelf->count ? &shelf->summaries[index].shown : NULL;
}
