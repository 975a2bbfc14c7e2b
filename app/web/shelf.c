/* The shelf, in the page's storage. */
#include "web/entries.h"

#include <inttypes.h>

dew_shelf *shelf;

static const char *take(char **room, double size) {
    free(*room);
    *room = size < 0 ? NULL : need(calloc((size_t)size + 1, 1));
    if (*room) take_fetched(*room);
    return *room;
}

static bool read_text(void *context, const char *name, const void **bytes, size_t *size) {
    static char *text;
    const double fetched = fetch_stored(name);
    (void)context;
    *bytes = take(&text, fetched);
    *size = (size_t)MAX(fetched, 0);
    return true;
}

static bool write_text(void *context, const char *name, const void *bytes, size_t size) {
    (void)context;
    return store(name, bytes, size) != 0;
}

static const char *list_names(void *context) {
    static char *names;
    (void)context;
    return take(&names, fetch_names());
}

static int64_t tell_time(void *context, int32_t *date) {
    (void)context;
    *date = (int32_t)today();
    return (int64_t)now();
}

static void pass_warning(void *context, const char *name, const char *new_name,
                         const dew_error *why) {
    char *const warning = describe_warning(name, new_name, why);
    (void)context;
    warn(warning);
    free(warning);
}

const char *shelf_open(uint64_t seed) {
    const dew_storage storage = {sizeof storage, NULL,      read_text, write_text,
                                 list_names,     tell_time, NULL,      pass_warning};
    REPLY_IF_FAILED(dew_shelf_create(&storage, seed, &shelf, &failure));
    return "null";
}

const char *shelf_list(bool is_forest) {
    const int32_t count = is_forest ? dew_expedition_list(shelf) : dew_match_list(shelf);
    text_buffer *const reply = begin_reply();
    append(reply, "[");
    for (int32_t i = 0; i < count; i++) {
        const dew_kept_game *const game = dew_shelf_game(shelf, i);
        append(reply, "%s{\"isOver\":%d,\"time\":%" PRId64, i ? "," : "", game->is_over,
               game->time);
        add_string(reply, "name", game->name);
        add_string(reply, "label", name_kept_game(game).text);
        add_string(reply, "progress", describe_progress(game).text);
        append(reply, "}");
    }
    return end_reply("]");
}

const char *shelf_delete(void) {
    dew_shelf_delete(shelf, input);
    return "null";
}
