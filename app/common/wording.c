#include "common/wording.h"

#include "common/styles.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>

phrase say(const char *format, ...) {
    phrase said;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(said.text, sizeof said.text, format, arguments);
    va_end(arguments);
    return said;
}

phrase counted(int64_t number, const char *noun) {
    return say("%" PRId64 " %s%s", number, noun, number == 1 ? "" : "s");
}

phrase name_colour(char symbol) {
    static const char *const NAMES[] = {"blue", "green", "red", "violet", "yellow"};
    for (int32_t i = 0; i < COUNT(NAMES); i++) {
        if (*NAMES[i] == symbol) return say("%s", NAMES[i]);
    }
    return say("%c", symbol);
}

phrase describe_pop(dew_cell cell, phrase colour, int32_t deleted) {
    return say(
        "\nBubble selected at (%d,%d) is %s.\nNumber of bubbles deleted: %d.\n\nFinal Board:\n",
        cell.row, cell.col, colour.text, deleted);
}

phrase cry_at(dew_cell cell, bool has_found) {
    return say(has_found ? "I have found it on (%d,%d)!" : "Help! I am on (%d,%d)", cell.row,
               cell.col);
}

dew_chance round_chance(dew_chance chance) {
    if (chance.error_bound == 0) return chance;
    const double unit = pow(10, ceil(log10(2 * chance.error_bound)));
    const double rounded = round(chance.probability / unit) * unit;
    const double bound = chance.error_bound + fabs(rounded - chance.probability);
    const double bound_unit = pow(10, floor(log10(bound)) - 1);
    return (dew_chance){rounded, ceil(bound / bound_unit) * bound_unit};
}

phrase chance_percent(dew_chance chance) {
    const double percent = 100 * chance.probability;
    if (chance.error_bound > 0 && percent > 99.9) return say("over 99.9%%");
    if (chance.error_bound > 0 && percent < fmax(0.001, 1e5 * chance.error_bound))
        return say(percent < 0.001 ? "under 0.001%%" : "under 0.1%%");
    return say("%.3g%%", percent);
}

phrase name_kept_game(const dew_kept_game *game) {
    if (game->level > 0) return say("Level %d", game->level);
    return say("%s, %dx%d",
               *game->title  ? game->title
               : game->rules ? style_at(find_style(game->rules, game->rows, game->cols))->title
                             : "Your drawing",
               game->rows, game->cols);
}

phrase describe_progress(const dew_kept_game *game) {
    const char *const mark = game->is_helped ? ", helped" : "";
    const char *const end = game->is_over ? "over, " : "";
    if (!game->rules) return say("%s%s%s", end, counted(game->moves, "step").text, mark);
    return say("%s, score %" PRId64 "%s",
               game->is_over ? "finished" : counted(game->moves, "move").text, game->score, mark);
}

char *describe_warning(const char *name, const char *new_name, const dew_error *why) {
    return new_name ? format_text("%s is damaged (%s), and is set aside as %s.", name, why->message,
                                  new_name)
                    : format_text("%s is left as it is: %s.", name, why->message);
}

phrase describe_mistake(const dew_match_view *state) {
    const dew_reviewed_move *const move = state->mistake;
    return say("%d of %d: move %d lost %s%s.", state->mistake_rank + 1, state->mistake_count,
               move->index + 1, move->is_proved ? "" : "about ", counted(move->loss, "point").text);
}

phrase teach_scoring(const dew_rules *rules) {
    if (dew_rules_points(rules, 10) == 2 * dew_rules_points(rules, 5))
        return say("Leave as few as you can.");
    return say("Big groups score more: 5 give %" PRId64 ", and 10 give %" PRId64 ".",
               dew_rules_points(rules, 5), dew_rules_points(rules, 10));
}

phrase describe_scent(const dew_expedition_view *state) {
    const int32_t most = state->scent * DEW_SCENT_BAND;
    const phrase range = state->scent == 1
                             ? say("within %d cells", most)
                             : say("%d to %d cells away", most - DEW_SCENT_BAND + 1, most);
    if (state->steps == 0)
        return say("Scent %d: the flower is %s. Lower is nearer.", state->scent, range.text);
    return say("Scent %d: %s.%s%s", state->scent, range.text,
               state->scent < state->last_scent   ? " Warmer!"
               : state->scent > state->last_scent ? " Colder."
                                                  : "",
               state->is_water_low ? " Water is low!" : "");
}

phrase describe_outcome(const dew_expedition_view *state) {
    if (state->fate == DEW_FOUND) return say("Found, with %d ml left!", state->water);
    return say(state->water == 0 ? "The water ran out, and you fainted."
                                 : "Trees wall you in, and you fainted.");
}

const char *name_next_game(const dew_expedition_view *state) {
    return state->level == 0                                          ? "Try again"
           : state->fate == DEW_FOUND && state->level < DEW_MAX_LEVEL ? "Next level"
                                                                      : "New map";
}

const char *describe_walker(dew_walker walker) {
    static const char *const HABITS[] = {
        [DEW_BACKTRACK] = "He picks new ground at random, and backs out of dead ends.",
        [DEW_FORGETFUL] = "He steps at random, and remembers nothing.",
        [DEW_WALL] = "He keeps his left hand on the trees.",
        [DEW_FRONTIER] = "He goes to the nearest cell that he has not trodden.",
        [DEW_SHORTEST] = "He has a map, and takes the shortest way.",
        [DEW_SCENT] = "He heads for the nearest cell that fits all he has smelt."};
    return HABITS[walker];
}
