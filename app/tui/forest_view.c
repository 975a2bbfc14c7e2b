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
    const dew_forest *const forest = scene->game->forest;
    const dew_knowledge known = dew_expedition_knows(scene->game, cell);
    const bool is_clear = scene->marks || dew_expedition_sees(scene->game, cell);
    const uint8_t marks = scene->marks           ? scene->marks[dew_spot(dew_stride(forest), cell)]
                          : known == DEW_TRODDEN ? TRODDEN
                                                 : 0;
    if (!is_clear && known == DEW_UNSEEN) return (tile){PLAIN, " "};
    if (dew_forest_at(forest, cell) == DEW_FLOWER) return (tile){FLOWER, glyph("✿", "F")};
    if (dew_same_cell(cell, scene->botanist)) return (tile){BOTANIST, "B"};
    if (dew_forest_at(forest, cell) == DEW_TREE)
        return (tile){is_clear ? TREE : REMEMBERED_TREE, glyph("♣", "#")};
    if (marks & ON_ROUTE) return (tile){ROUTE, marks & TRODDEN ? glyph("●", "@") : glyph("○", "o")};
    if (marks & TRODDEN) return (tile){is_clear ? TRAIL : REMEMBERED_GROUND, glyph("•", "*")};
    return (tile){is_clear ? GROUND : REMEMBERED_GROUND,
                  has_colour() && COLORS >= 256 ? " " : glyph("·", ".")};
}

void draw_forest(forest_scene *scene) {
    const dew_forest *const forest = scene->game->forest;
    viewport *const view = &scene->view;
    erase();
    int32_t x = COLS >= 76 ? put(0, 1, ACCENT, "The Botanist's Forest  ") : 1;
    if (scene->game->level > 0) x = put(0, x, FAINT, "level %d  ", scene->game->level);
    if (scene->walker) put(0, x, STRONG, "%s", scene->walker);
    put_gauge(scene->water, forest->water);
    view->cell_height = 1;
    view->cell_width = 3 * forest->cols + 2 <= COLS ? 3 : 2;
    frame_viewport(view, forest->rows, forest->cols, COLS, scene->focus, 2 * DEW_SIGHT);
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
                                    {"n", "new game, from level 1"},
                                    {"w", "watch a walker; again for the next one"},
                                    {"  Space, .", "pause, take one step"},
                                    {"  +, -", "faster, slower"},
                                    {"  Esc", "back to your own game"},
                                    {"q", "quit; every step is saved"},
                                    {0}};
    show_help("The Botanist's Forest", TEXTS, KEYS);
}
