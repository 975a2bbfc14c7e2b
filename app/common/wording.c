#include "common/wording.h"

#include "common/presets.h"

#include <assert.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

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
    const char *name = "Your drawing";
    if (game->rules)
        name = preset_at(find_preset(game->rules, game->rows, game->cols, game->colours))->title;
    if (*game->title != '\0') name = game->title;
    return say("%s, %dx%d", name, game->rows, game->cols);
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

/* As in Klickety, where nothing is gained by building a big group. */
static bool counts_only_bubbles(const dew_rules *rules) {
    return dew_rules_points(rules, 10) == 2 * dew_rules_points(rules, 5);
}

phrase teach_scoring(const dew_rules *rules) {
    if (counts_only_bubbles(rules))
        return say("Each bubble scores a point, so leave as few as you can.");
    return say("Big groups score more: 5 give %" PRId64 ", and 10 give %" PRId64 ".",
               dew_rules_points(rules, 5), dew_rules_points(rules, 10));
}

#define BONUS "Clearing the board earns 1000 more."
#define PENALTY " Otherwise, what is left of each colour costs what it would score as one group."
#define CLOSING "Columns close to the right."
#define SLIDING "Columns close to the right, and bubbles slide right along their rows."
#define REFILLS " For each column that you empty, a new one comes in from the left."

const char *describe_special_rules(const dew_rules *rules) {
    static const struct {
        const char *name, *words;
    } SPECIAL[] = {
        {"samegame", BONUS},  {"samegame-penalty", BONUS PENALTY}, {"breaker", CLOSING},
        {"shifter", SLIDING}, {"continuous", CLOSING REFILLS},     {"megashift", SLIDING REFILLS}};
    for (int32_t i = 0; i < COUNT(SPECIAL); i++) {
        if (strcmp(SPECIAL[i].name, dew_rules_name(rules)) == 0) return SPECIAL[i].words;
    }
    return "";
}

const char *advise_on_scoring(const dew_rules *rules) {
    return counts_only_bubbles(rules) ? "Only what is left counts, so join up the lone bubbles."
                                      : "Big groups score more, so save a colour for one big pop.";
}

const char *describe_aim(const dew_rules *rules) {
    return counts_only_bubbles(rules) ? "Pop groups of one colour, and leave as few as you can."
                                      : "Pop groups of one colour: the bigger, the better.";
}

static int32_t group_size_at(const dew_game *game, dew_cell cell) {
    dew_group *group;
    dew_group_create(&group, NULL);
    dew_group_find(need(group), dew_game_board(game), cell, NULL);
    const int32_t size = dew_group_size(group);
    dew_group_free(group);
    return size;
}

static int32_t biggest_pop_after(const dew_game *plan, int32_t moves) {
    dew_game *game;
    int32_t biggest = 0;
    dew_game_copy(plan, &game, NULL);
    dew_game_go_back(need(game), moves);
    for (dew_change *change; dew_game_redo(game, &change, NULL) == DEW_OK; dew_change_free(change))
        biggest = MAX(biggest, dew_change_removed_count(change));
    dew_game_free(game);
    return biggest;
}

phrase explain_advice(const dew_match_view *state) {
    const dew_rules *const rules = dew_game_rules(state->shown);
    if (!state->has_advice ||
        dew_rules_points(rules, group_size_at(state->shown, state->advice)) > 0)
        return (phrase){""};
    if (!state->plan) return say("No points now, but it leaves better groups.");
    if (dew_game_bubbles_left(state->plan) == 0)
        return say("No points now, but it leads to clearing the board.");
    const int32_t biggest = biggest_pop_after(state->plan, dew_game_move_count(state->shown));
    if (dew_rules_points(rules, biggest) == 0)
        return say("No points, but the solver sees nothing better.");
    return say("No points now, but it leads to a group of %d.", biggest);
}

/* The solver scores several times what a person does, so a small share of its score is no shame.
 * Where only bubbles count, everyone has most of its score, and the gap tells more. */
const char *praise_score(const dew_match_view *state) {
    static const struct {
        int32_t least_percent, most_bubbles;
        const char *words;
    } GRADES[] = {{75, 4, "Excellent: that is close to the solver."},
                  {40, 12, "A strong game."},
                  {15, 30, "A good game. The solver is very hard to match."}};
    if (!dew_game_is_over(state->game)) return "";
    const int64_t score = dew_game_score(state->game);
    const bool is_clear = dew_game_bubbles_left(state->game) == 0;
    if (state->is_helped) return "Finished, with some help.";
    if (!state->has_verdict)
        return is_clear ? "Not a bubble left. Well done!" : "Played to the end.";
    if (score > state->verdict) return "You beat the solver!";
    if (score == state->verdict)
        return state->is_verdict_proved ? "Perfect: no game scores more."
                                        : "You matched the solver!";
    for (int32_t i = 0; i < COUNT(GRADES); i++) {
        const bool is_earned = counts_only_bubbles(dew_game_rules(state->game))
                                   ? state->verdict - score <= GRADES[i].most_bubbles
                                   : 100 * score >= GRADES[i].least_percent * state->verdict;
        if (is_earned) return GRADES[i].words;
    }
    return "A fair start. A review shows where the points are.";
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

phrase describe_stars(const dew_expedition_view *state) {
    if (state->stars == 0) return (phrase){""};
    if (state->is_helped) return say("With help, so these stars are not kept.");
    if (state->is_new_best) return say("A new best for this level!");
    if (state->stars == DEW_MOST_STARS) return say("Not a step wasted!");
    return say("Three stars are for the shortest way: %s.", counted(state->shortest, "step").text);
}

const char *name_next_game(const dew_expedition_view *state) {
    if (state->level == 0) return "Try again";
    return state->fate == DEW_FOUND && state->level < DEW_MAX_LEVEL ? "Next level" : "New map";
}

const char *describe_walker(dew_walker walker) {
    static const char *const HABITS[] = {
        [DEW_BACKTRACK] = "He picks new ground at random, and backs out of dead ends.",
        [DEW_FORGETFUL] = "He steps at random, and remembers nothing.",
        [DEW_WALL] = "He keeps his left hand on the trees.",
        [DEW_FRONTIER] = "He goes to the nearest cell that he has not trodden.",
        [DEW_SHORTEST] = "He has a map, and takes the shortest way.",
        [DEW_SCENT] = "He heads for the nearest cell that fits all he has smelt."};
    assert((int32_t)walker < COUNT(HABITS));
    return HABITS[walker];
}
