#include "play/saving.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void dew_start_new_game(dew_slot *slot) {
    *slot = (dew_slot){.header = slot->header};
}

void dew_start_fork(dew_slot *slot) {
    dew_start_new_game(slot);
    slot->is_fork = true;
}

static void take_new_name(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot) {
    do {
        slot->header.id = dew_shelf_new_id(shelf);
        snprintf(slot->name, sizeof slot->name, "%s-%08x.save", kind->name,
                 (uint32_t)slot->header.id);
    } while (dew_shelf_fetch(shelf, slot->name).bytes);
}

/* Whether the slot's save can be replaced with this history, at no cost to another window. */
static bool may_replace(const dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                        const dew_history *history) {
    const dew_stored_text text = dew_shelf_fetch(shelf, slot->name);
    if (!text.bytes) return text.is_readable;
    if (dew_digest(1, text.bytes, text.size) != slot->digest) {
        dew_summary found = {0};
        dew_error why;
        const dew_status status = dew_parse_text(text.bytes, text.size, DEW_QUOTES_ARE_NOTHING,
                                                 kind->summarise, &found, &why);
        free(found.moves);
        if (status != DEW_OK) return false;
        slot->is_shared = true;
        slot->theirs = found.fingerprint;
        /* Help that came after the end does not mark the finished game. */
        if (found.shown.is_over && !found.slot.header.is_helped && slot->header.is_helped)
            return false;
    }
    return !slot->is_shared || dew_goes_on_from(history, &slot->theirs);
}

/* ---- Twins ---- */

/* A fork that had no twin cannot come to have one by playing on. */
static bool may_have_twin(const dew_slot *slot, const dew_history *history) {
    if (!slot->is_fork || slot->is_shared) return false;
    return *slot->name == '\0' || !dew_goes_on_from(history, &slot->ours);
}

static const dew_summary *find_twin(dew_shelf *shelf, const dew_save_kind *kind,
                                    const dew_slot *slot, const dew_history *history) {
    int32_t count;
    const dew_summary *const all = dew_shelf_survey(shelf, kind, &count);
    for (int32_t i = 0; i < count; i++) {
        const dew_summary *const kept = &all[i];
        if (strcmp(kept->slot.name, slot->name) == 0) continue;
        if (!dew_holds_moves(kept, history, history->count)) continue;
        if (kept->fingerprint.played >= history->played) return kept;
        if (dew_goes_on_from(history, &kept->fingerprint)) return kept;
    }
    return NULL;
}

/* One millisecond is enough for the last writer to find a text that is not its own, and leaves the
 * list in order. A save without a time is from the first release, so no window here wrote it. */
static bool can_be_nudged(int64_t time) {
    return time > 0 && time < INT64_MAX;
}

/* Changes only the save's time, so that the window that wrote it no longer drops its moves. */
static void nudge(dew_shelf *shelf, const dew_slot *kept) {
    const dew_stored_text text = dew_shelf_fetch(shelf, kept->name);
    if (!text.bytes || !can_be_nudged(kept->header.time)) return;
    dew_buffer old = {0};
    dew_append(&old, "%.*s", (int)text.size, (const char *)text.bytes);
    const char *const line = old.failed ? NULL : strstr(old.text, "\ntime ");
    const char *const rest = line ? strchr(line + 1, '\n') : NULL;
    if (rest) {
        dew_buffer nudged = {0};
        dew_append(&nudged, "%.*s\ntime %" PRId64 "%s", (int)(line - old.text), old.text,
                   kept->header.time + 1, rest);
        dew_shelf_store(shelf, kept->name, &nudged);
    }
    free(old.text);
}

static void join_twin(dew_shelf *shelf, dew_slot *slot, const dew_slot *twin) {
    dew_shelf_delete(shelf, slot->name);
    dew_start_new_game(slot);
    memcpy(slot->name, twin->name, sizeof slot->name);
    memcpy(slot->header.title, twin->header.title, sizeof slot->header.title);
    slot->header.id = twin->header.id;
}

/* ---- Saving ---- */

/* Returns false where the game's twin is ahead of it, so that there is nothing to write. */
static bool choose_name(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                        const dew_history *history) {
    if (*slot->name != '\0' && !may_replace(shelf, kind, slot, history)) dew_start_fork(slot);
    const dew_summary *const twin =
        may_have_twin(slot, history) ? find_twin(shelf, kind, slot, history) : NULL;
    if (!twin) {
        if (*slot->name == '\0') take_new_name(shelf, kind, slot);
        return true;
    }
    join_twin(shelf, slot, &twin->slot);
    if (may_replace(shelf, kind, slot, history)) return true;
    nudge(shelf, &twin->slot);
    return false;
}

static void write_save(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                       const void *game) {
    dew_buffer text = {0};
    assert(dew_names_save(slot->name, kind->name));
    dew_write_save_header(&text, &slot->header);
    kind->write_record(&text, game);
    const uint64_t digest = text.failed ? 0 : dew_digest(1, text.text, (size_t)text.length);
    if (dew_shelf_store(shelf, slot->name, &text)) slot->digest = digest;
}

static void save_as_of(int64_t time, dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                       const void *game) {
    const dew_history history = kind->history_of(game);
    dew_shelf_hold(shelf);
    if (choose_name(shelf, kind, slot, &history)) {
        slot->header.time = time;
        slot->ours = dew_fingerprint_of(&history);
        write_save(shelf, kind, slot, game);
    }
    dew_shelf_release(shelf);
}

void dew_shelf_save(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot, const void *game) {
    save_as_of(dew_shelf_time(shelf), shelf, kind, slot, game);
}

void dew_shelf_share(dew_shelf *shelf, const dew_save_kind *kind, dew_slot *slot,
                     const void *game) {
    const int64_t time = slot->header.time;
    if (can_be_nudged(time)) save_as_of(time + 1, shelf, kind, slot, game);
}
