/* Draws the forest. */
#include "tui/forest.h"

static void put_gauge(int32_t water, int32_t full, bool is_low) {
    enum { LENGTH = 12 };
    const int32_t filled = water == 0 ? 0 : (int32_t)(((int64_t)water * LENGTH + full - 1) / full);
    const style look = is_low ? WARNING : WATER;
    int32_t x = COLS - 1 - LENGTH - snprintf(NULL, 0, "Water %d ml ", full);
    x = put(0, x, is_low ? WARNING : STRONG, "Water %*d ml ", snprintf(NULL, 0, "%d", full), water);
    for (int32_t i = 0; i < LENGTH; i++)
        put(0, x + i, i < filled ? look : FAINT, "%s",
            i < filled ? glyph("█", "=") : glyph("░", "."));
}

typedef struct {
    style look;
    const char *shape;
    int32_t scent; /* shown instead of the shape, unless it is 0 or has no room */
} tile;

static const dew_expedition_view *state_of(const forest_scene *scene) {
    return scene->watch ? dew_watch_state(scene->watch) : dew_expedition_state(scene->expedition);
}

static tile tile_at(const forest_scene *scene, dew_cell cell) {
    const dew_forest *const forest = state_of(scene)->map;
    const uint32_t marks = scene->watch ? dew_watch_look(scene->watch, cell)
                                        : dew_expedition_look(scene->expedition, cell);
    const bool is_clear = marks & DEW_IS_IN_SIGHT;
    if (!(marks & DEW_IS_KNOWN)) return (tile){PLAIN, " ", 0};
    if (dew_forest_at(forest, cell) == DEW_FLOWER) return (tile){FLOWER, glyph("✿", "F"), 0};
    if (dew_same_cell(cell, state_of(scene)->position)) return (tile){BOTANIST, "B", 0};
    if (dew_forest_at(forest, cell) == DEW_TREE)
        return (tile){is_clear ? TREE : REMEMBERED_TREE, glyph("♣", "#"), 0};
    if (marks & DEW_IS_ON_ROUTE)
        return (tile){ROUTE, marks & DEW_IS_TRODDEN ? glyph("●", "@") : glyph("○", "o"), 0};
    const int32_t scent = scene->watch ? 0 : dew_expedition_scent(scene->expedition, cell);
    if (scent > 0 && scent < 100)
        return (tile){(style)(FIRST_SCENT + MIN(scent - 1, SCENT_STYLES - 1)), glyph("•", "*"),
                      scent};
    if (marks & DEW_IS_TRODDEN)
        return (tile){is_clear ? TRAIL : REMEMBERED_GROUND, glyph("•", "*"), 0};
    return (tile){is_clear ? GROUND : REMEMBERED_GROUND,
                  has_colour() && COLORS >= 256 ? " " : glyph("·", "."), 0};
}

const char *stars_of(int32_t count) {
    static const char *const FANCY[] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    static const char *const PLAIN_STARS[] = {"---", "*--", "**-", "***"};
    return glyph(FANCY[count], PLAIN_STARS[count]);
}

/* Two digits fill a narrow cell, so the next one shows its shape, or the numbers would run
 * together. */
static void put_row(const forest_scene *scene, int32_t row) {
    const viewport *const view = &scene->view;
    const bool is_wide = view->cell_width == 3;
    bool has_room = true;
    for (int32_t col = 0; col < view->cols; col++) {
        const tile here = tile_at(scene, (dew_cell){view->first.row + row, view->first.col + col});
        const int32_t x = view->x + col * view->cell_width;
        const bool shows_scent = here.scent > 0 && has_room;
        if (shows_scent) {
            put(view->y + row, x, here.look, is_wide ? "%2d " : "%-2d", here.scent);
        } else {
            put(view->y + row, x, here.look, is_wide ? " %s " : "%s ", here.shape);
        }
        has_room = is_wide || !shows_scent || here.scent < 10;
    }
}

void draw_forest(forest_scene *scene) {
    const dew_expedition_view *const state = state_of(scene);
    const dew_forest *const forest = state->map;
    viewport *const view = &scene->view;
    erase();
    int32_t x = COLS >= 90 ? put(0, 1, ACCENT, FOREST_TITLE "  ") : 1;
    if (state->level > 0) x = put(0, x, FAINT, "level %d  ", state->level);
    if (state->best_stars > 0) x = put(0, x, FAINT, "%s  ", stars_of(state->best_stars));
    if (state->is_helped && !scene->walker) put(0, x, WARNING, "helped");
    if (scene->walker) put(0, x, STRONG, "%s", scene->walker);
    put_gauge(state->water, dew_forest_water(forest),
              state->is_water_low && state->fate != DEW_FOUND);
    view->cell_height = 1;
    view->cell_width = 3 * dew_forest_cols(forest) + 2 <= COLS ? 3 : 2;
    frame_viewport(view, dew_forest_rows(forest), dew_forest_cols(forest), COLS, scene->focus,
                   2 * DEW_SIGHT);
    for (int32_t row = 0; row < view->rows; row++) put_row(scene, row);
}

void show_forest_help(void) {
    static const char *const TEXTS[] = {"Find the rare flower before your water runs out.",
                                        "Each step costs 1 ml. The scent tells how far it is in a",
                                        "straight line: 1 within 3 cells, 2 within 6, and so on.",
                                        "Your trail keeps each reading. Fewer steps win stars.",
                                        NULL};
    static const key_help KEYS[] = {{"arrows, hjkl", "walk; at the end, look around the map"},
                                    {"Space, Enter", "at the end: next level, or a new map"},
                                    {"R", "restart this map"},
                                    {"n, g", "choose a level; your kept games"},
                                    {"w", "watch a walker; again for the next one"},
                                    {"  Space, .", "pause, take one step"},
                                    {"  +, -", "faster, slower"},
                                    {"  Esc", "back to your own game"},
                                    {"q", "quit; every step is saved"},
                                    {0}};
    show_help(FOREST_TITLE, TEXTS, KEYS);
}
