#include "play/shelf.h"

#include <dewdrop/random.h>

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
    dew_storage taken = {.size = sizeof taken};
    *shelf = NULL;
    DEW_TRY(dew_take_options(&taken, storage, error));
    if (!taken.read || !taken.write || !taken.list || !taken.now)
        return DEW_FAIL(error, DEW_BAD_ARGUMENT, "the storage needs read, write, list and now");
    *shelf = calloc(1, sizeof **shelf);
    if (!*shelf) return DEW_OUT_OF_MEMORY(error);
    (*shelf)->storage = taken;
    (*shelf)->random.state = seed;
    return DEW_OK;
}

void dew_shelf_free(dew_shelf *shelf) {
    if (shelf) free(shelf->summaries);
    free(shelf);
}

/* FNV-1a. The list of helped boards holds these, so it must never change. */
uint64_t dew_digest(uint64_t so_far, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        so_far = (so_far ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3;
    return so_far;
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

dew_presence dew_shelf_load(dew_shelf *shelf, const char *name, dew_parser parse, void *result,
                            uint64_t *digest) {
    const stored text = fetch(shelf, name);
    if (!text.bytes) return text.is_readable ? DEW_ABSENT : DEW_OFF_LIMITS;
    if (digest) *digest = dew_digest(1, text.bytes, text.size);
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

bool dew_shelf_store(dew_shelf *shelf, const char *name, dew_writer *text) {
    char *whole;
    dew_error why;
    if (dew_writer_finish(text, &whole, &why) != DEW_OK) warn(shelf, name, NULL, &why);
    const bool is_stored =
        whole && shelf->storage.write(shelf->storage.context, name, whole, (size_t)text->length);
    free(whole);
    return is_stored;
}

/* ---- Saves ---- */

static bool is_free_for(const dew_shelf *shelf, const dew_slot *slot) {
    if (*slot->name == '\0') return false;
    const stored text = fetch(shelf, slot->name);
    return !text.bytes || dew_digest(1, text.bytes, text.size) == slot->digest;
}

void dew_shelf_save(dew_shelf *shelf, const char *kind, dew_slot *slot,
                    void (*write_record)(dew_writer *, const void *), const void *game) {
    int32_t date;
    dew_writer text = {0};
    dew_shelf_hold(shelf);
    while (!is_free_for(shelf, slot)) {
        slot->header.id = dew_shelf_new_id(shelf);
        snprintf(slot->name, sizeof slot->name, "%s-%08x.save", kind, (uint32_t)slot->header.id);
        slot->digest = 0;
    }
    slot->header.time = DEW_MAX(0, shelf->storage.now(shelf->storage.context, &date));
    dew_write_save_header(&text, &slot->header);
    write_record(&text, game);
    const uint64_t digest = text.failed ? 0 : dew_digest(1, text.text, (size_t)text.length);
    if (dew_shelf_store(shelf, slot->name, &text)) slot->digest = digest;
    dew_shelf_release(shelf);
}

bool dew_names_save(const char *name, const char *kind) {
    const char *const ending = strrchr(name, '.');
    return strlen(name) < DEW_NAME_ROOM && strncmp(name, kind, strlen(kind)) == 0 && ending &&
           strcmp(ending, ".save") == 0 && !strchr(name, '/');
}

void dew_shelf_delete(dew_shelf *shelf, const char *name) {
    if (dew_names_save(name, "")) shelf->storage.write(shelf->storage.context, name, NULL, 0);
}

static int latest_first(const void *a, const void *b) {
    const int32_t order =
        ((const dew_summary *)a)->is_finished - ((const dew_summary *)b)->is_finished;
    if (order != 0) return order;
    const dew_slot *const one = &((const dew_summary *)a)->slot;
    const dew_slot *const other = &((const dew_summary *)b)->slot;
    return one->header.time == other->header.time  ? strcmp(one->name, other->name)
           : one->header.time > other->header.time ? -1
                                                   : 1;
}

const dew_summary *dew_shelf_survey(dew_shelf *shelf, const char *kind, dew_parser summarise,
                                    int32_t *count) {
    shelf->count = 0;
    const char *names = shelf->storage.list(shelf->storage.context);
    for (size_t length; names && *names != '\0'; names += length + (names[length] == '\n')) {
        length = strcspn(names, "\n");
        dew_summary found = {0};
        if (length < DEW_NAME_ROOM) memcpy(found.slot.name, names, length);
        if (!dew_names_save(found.slot.name, kind)) continue;
        if (dew_shelf_load(shelf, found.slot.name, summarise, &found, &found.slot.digest) !=
            DEW_LOADED)
            continue;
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

const dew_kept_game *dew_shelf_game(const dew_shelf *shelf, int32_t index) {
    return index >= 0 && index < shelf->count ? &shelf->summaries[index].shown : NULL;
}
