/* Shows the walkers at work. */
#include "common/wording.h"
#include "system/system.h"
#include "tui/forest.h"

#include <stdlib.h>
#include <string.h>

static const int32_t SPEEDS[] = {2, 5, 10, 25, 100, 500, 5000, 100000}; /* steps a second */

typedef struct {
    forest_scene scene;
    const dew_forest *forest;
    bool *is_trodden;
    dew_walker walker;
    dew_walk *walk;
    int32_t speed;
    bool is_paused, is_over;
    double walked_until; /* the time that his steps so far account for */
} show;

static void follow(show *s) {
    const dew_forest *const forest = s->forest;
    s->scene.focus = s->scene.botanist = dew_walk_position(s->walk);
    s->scene.water = dew_forest_water(forest) - dew_walk_steps(s->walk);
    s->is_trodden[index_of(s->scene.botanist, dew_forest_cols(forest))] = true;
    s->is_over = dew_walk_is_over(s->walk);
}

static void step(show *s) {
    dew_walk_step(s->walk);
    follow(s);
}

static void begin(show *s, dew_walker walker, uint64_t seed) {
    const dew_forest *const forest = s->forest;
    dew_error error;
    s->walker = dew_walker_name(walker) ? walker : DEW_BACKTRACK;
    s->scene.walker = dew_walker_name(s->walker);
    s->is_paused = true;
    s->walked_until = seconds_now();
    dew_walk_free(s->walk);
    insist(dew_walk_create(forest, s->walker, seed, &s->walk, &error), "dewdrop", &error);
    memset(s->is_trodden, 0, (size_t)forest_area(forest));
    follow(s);
}

static void catch_up(show *s) {
    const double now = seconds_now();
    const double pace = 1.0 / SPEEDS[s->speed];
    /* Time spent on another screen, or stopped, is not made up for. */
    s->walked_until = s->is_paused ? now : MAX(s->walked_until, now - pace - 0.1);
    while (!s->is_over && s->walked_until + pace <= now && seconds_now() < now + 0.05) {
        step(s);
        s->walked_until += pace;
    }
}

static void draw(show *s) {
    static const key_help KEYS[] = {{"Space", "walk, pause"}, {".", "step"},        {"+-", "speed"},
                                    {"Esc", "back"},          {"w", "next walker"}, {0}};
    const int32_t steps = dew_walk_steps(s->walk);
    char *const status =
        s->is_over     ? format_text("%s  Step %d",
                                     cry_at(s->scene.botanist, dew_walk_has_found(s->walk)).text, steps)
        : s->is_paused ? format_text("Step %d, paused", steps)
                       : format_text("Step %d, at %d a second", steps, SPEEDS[s->speed]);
    draw_forest(&s->scene);
    put_centred(LINES - 3, PLAIN, say(" %s ", describe_walker(s->walker)).text);
    put_centred(LINES - 2, s->is_over ? ACCENT : PLAIN, status);
    put_keys(KEYS);
    free(status);
}

void watch_walkers(dew_expedition *expedition, dew_walker first, uint64_t seed) {
    const dew_forest *const forest = dew_expedition_state(expedition)->map;
    show s = {
        {.expedition = expedition}, forest, need(malloc((size_t)forest_area(forest))), .speed = 2};
    s.scene.is_trodden = s.is_trodden;
    dew_expedition_reveal(expedition);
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
        case '=': s.speed = MIN(s.speed + 1, COUNT(SPEEDS) - 1); break;
        case '-': s.speed = MAX(s.speed - 1, 0); break;
        case 'w': begin(&s, s.walker + 1, seed); break;
        case 'R': begin(&s, s.walker, ++seed); break;
        case '?': show_forest_help(); break;
        default: break;
        }
    }
    dew_walk_free(s.walk);
    free(s.is_trodden);
}
