/* Draws the forest. */
#include "tui/forest.h"

static void put_gauge(int32_t water, int32_t full) {
    enum { LENGTH = 12 };
    const int32_t filled = water == 0 ? 0 : (int32_t)(((int64_t)water * LENGTH + full - 1) / full);
    const style look = filled <= LENGTH / 6 ? WARNING : WATER;
    int32_t x = COLS - 1 - LENGTH - snprintf(NULL, 0, "Water %d ml ", full);
    x = put(0, x, STRONG, "Water %*d ml ", snprintf(NULL, 0, "%d", full), water);
    for (int32_t i = 0; i < LENGTH; i++)
        put(0, x + i, i < filled ? look : FAINT, "%s",
            i < filled ? glyph("█", "=") : glyph("░", "."));
}

typedef struct {
    style look;
    const char *shape;
} tile;

static tile tile_at(const forest_scene *scene, dew_cell cell) {
    const dew_forest *const forest = dew_expedition_state(scene->expedition)->map;
    const uint32_t marks =
        !scene->walker
            ? dew_expedition_look(scene->expedition, cell)
            : DEW_IS_KNOWN | DEW_IS_IN_SIGHT |
                  (scene->is_trodden[index_of(cell, dew_forest_cols(forest))] ? DEW_IS_TRODDEN : 0);
    const bool is_clear = marks & DEW_IS_IN_SIGHT;
    if (!(marks & DEW_IS_KNOWN)) return (tile){PLAIN, " "};
    if (dew_forest_at(forest, cell) == DEW_FLOWER) return (tile){FLOWER, glyph("✿", "F")};
    if (dew_same_cell(cell, scene->botanist)) return (tile){BOTANIST, "B"};
    if (dew_forest_at(forest, cell) == DEW_TREE)
        return (tile){is_clear ? TREE : REMEMBERED_TREE, glyph("♣", "#")};
    if (marks & DEW_IS_ON_ROUTE)
        return (tile){ROUTE, marks & DEW_IS_TRODDEN ? glyph("●", "@") : glyph("○", "o")};
    if (marks & DEW_IS_TRODDEN)
        return (tile){is_clear ? TRAIL : REMEMBERED_GROUND, glyph("•", "*")};
    return (tile){is_clear ? GROUND : REMEMBERED_GROUND,
                  has_colour() && COLORS >= 256 ? " " : glyph("·", ".")};
}

void draw_forest(forest_scene *scene) {
    const dew_expedition_view *const state = dew_expedition_state(scene->expedition);
    const dew_forest *const forest = state->map;
    viewport *const view = &scene->view;
    erase();
    int32_t x = COLS >= 76 ? put(0, 1, ACCENT, FOREST_TITLE "  ") : 1;
    if (state->level > 0) x = put(0, x, FAINT, "level %d  ", state->level);
    if (state->is_helped && !scene->walker) put(0, x, WARNING, "helped");
    if (scene->walker) put(0, x, STRONG, "%s", scene->walker);
    put_gauge(scene->water, dew_forest_water(forest));
    view->cell_height = 1;
    view->cell_width = 3 * dew_forest_cols(forest) + 2 <= COLS ? 3 : 2;
    frame_viewport(view, dew_forest_rows(forest), dew_forest_cols(forest), COLS, scene->focus,
                   2 * DEW_SIGHT);
    for (int32_t row = 0; row < view->rows; row++) {
        for (int32_t col = 0; col < view->cols; col++) {
            const tile here =
                tile_at(scene, (dew_cell){view->first.row + row, view->first.col + col});
            put(view->y + row, view->x + col * view->cell_width, here.look,
                view->cell_width == 3 ? " %s " : "%s ", here.shape);
        }
    }
}

void show_forest_help(void) {
    static const char *const TEXTS[] = {"Find the rare flower before your water runs out.",
                                        "Each step costs 1 ml. You see only the ground near",
                                        "you, and remember what you have seen.", NULL};
    static const key_help KEYS[] = {{"arrows, hjkl", "walk; at the end, look around the map"},
                                    {"Space, Enter", "at the end: next level, or try again"},
                                    {"R", "restart this map"},
                                    {"n, g", "new game, from level 1; your kept games"},
                                    {"w", "watch a walker; again for the next one"},
                                    {"  Space, .", "pause, take one step"},
                                    {"  +, -", "faster, slower"},
                                    {"  Esc", "back to your own game"},
                                    {"q", "quit; every step is saved"},
                                    {0}};
    show_help(FOREST_TITLE, TEXTS, KEYS);
}
