/* Shows the walkers at work. */
#include "system/system.h"
#include "tui/forest.h"

#include <stdlib.h>
#include <string.h>

static const int32_t SPEEDS[] = {2, 5, 10, 25, 100, 500, 5000, 100000}; /* steps a second */

typedef struct {
    forest_scene scene;
    uint8_t *marks;
    dew_walker walker;
    dew_walk *walk;
    int32_t speed;
    bool is_paused, is_over;
    double walked_until; /* the time that his steps so far account for */
} show;

static void follow(show *s) {
    const dew_forest *const forest = s->scene.game->forest;
    s->scene.focus = s->scene.botanist = dew_walk_position(s->walk);
    s->scene.water = forest->water - dew_walk_steps(s->walk);
    s->marks[dew_spot(dew_stride(forest), s->scene.botanist)] = TRODDEN;
    s->is_over |= s->scene.water == 0 || dew_walk_has_found(s->walk);
}

static void step(show *s) {
    s->is_over |= !dew_walk_step(s->walk);
    follow(s);
}

static void begin(show *s, dew_walker walker, uint64_t seed) {
    const dew_forest *const forest = s->scene.game->forest;
    dew_error error;
    s->walker = dew_walker_name(walker) ? walker : DEW_BACKTRACK;
    s->scene.walker = dew_walker_name(s->walker);
    s->is_over = false;
    s->walked_until = seconds_now();
    dew_walk_free(s->walk);
    insist(dew_walk_create(forest, s->walker, seed, &s->walk, &error), "dewdrop", &error);
    memset(s->marks, 0, (size_t)dew_spot_count(forest));
    follow(s);
}

static void catch_up(show *s) {
    const double now = seconds_now();
    const double pace = 1.0 / SPEEDS[s->speed];
    /* Time spent on another screen, or stopped, is not made up for. */
    s->walked_until = s->is_paused ? now : DEW_MAX(s->walked_until, now - pace - 0.1);
    while (!s->is_over && s->walked_until + pace <= now && seconds_now() < now + 0.05) {
        step(s);
        s->walked_until += pace;
    }
}

static void draw(show *s) {
    static const key_help KEYS[] = {{"Space", "pause"}, {".", "step"},        {"+-", "speed"},
                                    {"Esc", "back"},    {"w", "next walker"}, {0}};
    const int32_t steps = dew_walk_steps(s->walk);
    char *const status =
        s->is_over
            ? format_text("%s  Step %d",
                          dew_cry_at(s->scene.botanist, dew_walk_has_found(s->walk)).text, steps)
        : s->is_paused ? format_text("Step %d, paused", steps)
                       : format_text("Step %d, at %d a second", steps, SPEEDS[s->speed]);
    draw_forest(&s->scene);
    put_centred(LINES - 2, s->is_over ? ACCENT : PLAIN, status);
    put_keys(KEYS);
    free(status);
}

void watch_walkers(const dew_expedition *game, dew_walker first, uint64_t seed) {
    show s = {{.game = game}, need(malloc((size_t)dew_spot_count(game->forest))), .speed = 2};
    s.scene.marks = s.marks;
    begin(&s, first, seed);
    for (int32_t key = NO_KEY; key != QUIT && key != ESCAPE;) {
        catch_up(&s);
        draw(&s);
        key = next_input(s.is_paused || s.is_over ? FOREVER : 0.02).key;
        switch (key) {
        case ' ': s.is_paused = !s.is_paused; break;
        case '.':
            s.is_paused = true;
            step(&s);
            break;
        case '+':
        case '=': s.speed = DEW_MIN(s.speed + 1, DEW_COUNT(SPEEDS) - 1); break;
        case '-': s.speed = DEW_MAX(s.speed - 1, 0); break;
        case 'w': begin(&s, s.walker + 1, seed); break;
        case 'R': begin(&s, s.walker, ++seed); break;
        case '?': show_forest_help(); break;
        default: break;
        }
    }
    dew_walk_free(s.walk);
    free(s.marks);
}
