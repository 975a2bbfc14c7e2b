/* The shelf, in the page's storage. */
#include "common/palette.h"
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
    const dew_storage storage = {
        .context = NULL, read_text, write_text, list_names, tell_time, NULL, pass_warning};
    REPLY_IF_FAILED(dew_shelf_create(&storage, seed, &shelf, &failure));
    return "null";
}

const char *shelf_list(bool is_forest) {
    const int32_t count = is_forest ? dew_expedition_list(shelf) : dew_match_list(shelf);
    text_buffer *const reply = begin_reply();
    append(reply, "[");
    for (int32_t i = 0; i < count; i++) {
        const dew_kept_game *const game = dew_shelf_game(shelf, i);
        append(reply, "%s{\"isOver\":%d,\"level\":%d,\"time\":%" PRId64, i ? "," : "",
               game->is_over, game->level, game->time);
        add_string(reply, "name", game->name);
        add_string(reply, "label", name_kept_game(game).text);
        add_string(reply, "progress", describe_progress(game).text);
        append(reply, "}");
    }
    return end_reply("]");
}

/* `value_at` is asked for one cell in every so many, the same number both ways. */
static void add_picture(int32_t rows, int32_t cols, int32_t (*value_at)(const void *, dew_cell),
                        const void *subject) {
    enum { MOST_SIDE = 32 };
    const int32_t step = (MAX(rows, cols) + MOST_SIDE - 1) / MOST_SIDE;
    text_buffer *const reply = begin_reply();
    append(reply, "{\"rows\":%d,\"cols\":%d,\"cells\":[", (rows + step - 1) / step,
           (cols + step - 1) / step);
    for (dew_cell cell = {0, 0}; cell.row < rows; cell.row += step) {
        for (cell.col = 0; cell.col < cols; cell.col += step)
            append(reply, cell.row + cell.col > 0 ? ",%d" : "%d", value_at(subject, cell));
    }
}

typedef struct {
    const dew_board *board;
    palette colours;
} coloured_board;

static int32_t colour_at(const void *subject, dew_cell cell) {
    const coloured_board *const shown = subject;
    return shown->colours.number_of[(uint8_t)dew_board_at(shown->board, cell)];
}

static int32_t ground_at(const void *expedition, dew_cell cell) {
    const dew_expedition_view *const state = dew_expedition_state(expedition);
    const bool is_drawing = state->level == 0 && *state->title == '\0' && state->steps == 0;
    return ground_byte(state->map, cell,
                       is_drawing ? GROUND_IN_VIEW : dew_expedition_look(expedition, cell));
}

const char *shelf_picture(void) {
    dew_match *match;
    dew_expedition *expedition;
    if (dew_match_peek(shelf, input, &match, NULL) == DEW_OK) {
        const dew_game *const game = dew_match_state(match)->game;
        const coloured_board shown = {dew_game_board(game), palette_of(dew_game_start(game))};
        add_picture(dew_board_rows(shown.board), dew_board_cols(shown.board), colour_at, &shown);
        dew_match_free(match);
    } else {
        REPLY_IF_FAILED(dew_expedition_peek(shelf, input, &expedition, &failure));
        const dew_forest *const map = dew_expedition_state(expedition)->map;
        add_picture(dew_forest_rows(map), dew_forest_cols(map), ground_at, expedition);
        dew_expedition_free(expedition);
    }
    return end_reply("]}");
}

const char *shelf_delete(void) {
    dew_shelf_delete(shelf, input);
    return "null";
}
