/* Shows the walkers at work. */
#include "common/wording.h"
#include "system/system.h"
#include "tui/forest.h"

#include <stdlib.h>

static const int32_t SPEEDS[] = {2, 5, 10, 25, 100, 500, 5000, 100000}; /* steps a second */

typedef struct {
    forest_scene scene;
    dew_expedition *expedition;
    dew_walker walker;
    dew_watch *watch;
    int32_t speed;
    bool is_paused;
    double walked_until; /* the time that his steps so far account for */
} show;

static bool is_over(const show *s) {
    return dew_watch_state(s->watch)->fate != DEW_SEARCHING;
}

static void begin(show *s, dew_walker walker, uint64_t seed) {
    dew_error error;
    s->walker = dew_walker_name(walker) ? walker : DEW_BACKTRACK;
    s->is_paused = true;
    s->walked_until = seconds_now();
    dew_watch_free(s->watch);
    insist(dew_watch_create(s->expedition, s->walker, seed, &s->watch, &error), "dewdrop", &error);
    s->scene.walker = dew_walker_name(s->walker);
    s->scene.watch = s->watch;
}

static void catch_up(show *s) {
    const double now = seconds_now();
    const double pace = 1.0 / SPEEDS[s->speed];
    /* Time spent on another screen, or stopped, is not made up for. */
    s->walked_until = s->is_paused ? now : MAX(s->walked_until, now - pace - 0.1);
    while (!is_over(s) && s->walked_until + pace <= now && seconds_now() < now + 0.05) {
        dew_watch_step(s->watch);
        s->walked_until += pace;
    }
}

static void draw(show *s) {
    static const key_help KEYS[] = {{"Space", "walk, pause"}, {".", "step"},        {"+-", "speed"},
                                    {"Esc", "back"},          {"w", "next walker"}, {0}};
    const dew_expedition_view *const state = dew_watch_state(s->watch);
    const int32_t steps = state->steps;
    char *const status =
        is_over(s)     ? format_text("%s  Step %d",
                                     cry_at(state->position, state->fate == DEW_FOUND).text, steps)
        : s->is_paused ? format_text("Step %d, paused", steps)
                       : format_text("Step %d, at %d a second", steps, SPEEDS[s->speed]);
    s->scene.focus = state->position;
    draw_forest(&s->scene);
    put_centred(LINES - 3, PLAIN, say(" %s ", describe_walker(s->walker)).text);
    put_centred(LINES - 2, is_over(s) ? ACCENT : PLAIN, status);
    put_keys(KEYS);
    free(status);
}

void watch_walkers(dew_expedition *expedition, dew_walker first, uint64_t seed) {
    show s = {{.expedition = expedition}, expedition, .speed = 2};
    begin(&s, first, seed);
    for (int32_t key = NO_KEY; key != QUIT && key != ESCAPE;) {
        catch_up(&s);
        draw(&s);
        key = next_input(s.is_paused || is_over(&s) ? FOREVER : 0.02).key;
        switch (key) {
        case ' ': s.is_paused = !s.is_paused; break;
        case '.':
            s.is_paused = true;
            dew_watch_step(s.watch);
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
    dew_watch_free(s.watch);
}
