/* A shelf on which every name holds the same bytes. */
#include "fuzz.h"

typedef struct {
    const uint8_t *bytes;
    size_t size;
} text;

static bool read_text(void *context, const char *name, const void **bytes, size_t *size) {
    *bytes = strstr(name, "damaged") || strchr(name, '-') ? NULL : ((const text *)context)->bytes;
    *size = ((const text *)context)->size;
    return true;
}

/* Whatever it saves must read back. */
static bool write_text(void *context, const char *name, const void *bytes, size_t size) {
    dew_game *game = NULL;
    dew_forest *forest = NULL;
    (void)context;
    if (!bytes || strstr(name, "damaged") || !strstr(name, ".save")) return true;
    REQUIRE((*name == 'b' ? dew_game_read(bytes, size, NULL, &game, NULL)
                          : dew_forest_read(bytes, size, &forest, NULL)) == DEW_OK);
    dew_game_free(game);
    dew_forest_free(forest);
    return true;
}

static const char *list_names(void *context) {
    (void)context;
    return "bubbles.save\nforest.save\n";
}

static int64_t tell_time(void *context, int32_t *date) {
    (void)context;
    return *date = 1;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const dew_storage storage = {
        .context = &(text){bytes, size}, read_text, write_text, list_names, tell_time, NULL, NULL};
    dew_shelf *shelf;
    dew_match *match;
    dew_expedition *expedition;
    REQUIRE(dew_shelf_create(&storage, 1, &shelf, NULL) == DEW_OK);
    if (dew_match_resume(shelf, "bubbles.save", &match, NULL) == DEW_OK && !dew_match_undo(match))
        dew_match_redo(match, NULL, NULL);
    dew_match_free(match);
    if (dew_expedition_resume(shelf, "forest.save", &expedition, NULL) == DEW_OK) {
        dew_expedition_restart(expedition, NULL);
        dew_expedition_set_water(expedition, 1, NULL);
        dew_expedition_end_stroke(expedition, NULL);
    }
    dew_expedition_free(expedition);
    /* One move ends this game, which reads the scores and the helped boards. */
    REQUIRE(dew_match_deal(shelf, &(dew_deal_options){.seed = 0, NULL, 1, 2, 1, false}, DEW_AFRESH,
                           &match, NULL) == DEW_OK);
    REQUIRE(dew_match_play(match, (dew_cell){0, 0}, NULL, NULL) == DEW_OK);
    dew_match_free(match);
    dew_shelf_free(shelf);
    return 0;
}
