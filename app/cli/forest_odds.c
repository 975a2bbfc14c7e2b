#include "cli/forest.h"
#include "cli/progress.h"
#include "common/wording.h"

enum { MOST_CURVE_ROWS = 10000 };

typedef struct {
    int32_t water; /* -1 where none will do */
    int32_t least; /* with --chance */
    dew_chance chance;
    const char *reason;
} answer;

static dew_status find_answer(dew_odds *odds, double wanted, int32_t shortest, answer *found,
                              dew_error *error) {
    if (wanted >= 0) TRY(dew_odds_water(odds, wanted, &found->least, &found->water, error));
    if (found->water >= 0) {
        TRY(dew_odds_chance(odds, found->water, &found->chance, error));
        found->chance = round_chance(found->chance);
    }
    if (shortest == DEW_NO_ROUTE) {
        found->reason = "there is no way to a flower";
    } else if (found->water < 0) {
        found->reason = wanted == 1
                            ? "he can always step back and forth, so no water makes it certain"
                            : "no water up to 1000000000 ml is sure to give that chance";
    }
    return DEW_OK;
}

static void print_curve(const cli_call *call, dew_odds *odds, int32_t most) {
    const int32_t rows = MIN(most, MOST_CURVE_ROWS);
    puts("water,probability,error_bound,walker");
    for (int64_t row = 0; row <= rows; row++) {
        const int32_t water = rows == 0 ? 0 : (int32_t)(row * most / rows);
        dew_chance chance;
        dew_error error;
        insist(dew_odds_chance(odds, water, &chance, &error), call->operands[0], &error);
        chance = round_chance(chance);
        printf("%d,%.15g,%.2g,forgetful\n", water, chance.probability, chance.error_bound);
    }
}

static void print_as_json(const answer *found, double wanted) {
    const bool has_water = found->water >= 0;
    print_json(json_pack(
        "{ss so so so so* ss*}", "walker", "forgetful", "water",
        has_water ? json_integer(found->water) : json_null(), "probability",
        has_water ? json_real(found->chance.probability) : json_null(), "error_bound",
        has_water ? json_real(found->chance.error_bound) : json_null(), "water_at_least",
        has_water && wanted >= 0 ? json_integer(found->least) : NULL, "reason", found->reason));
}

static void report(const answer *found, double wanted, int32_t shortest) {
    puts("Walker: forgetful, who picks evenly among all open neighbours");
    if (found->water < 0) {
        printf("Water:  none gives a chance of %.15g: %s\n", wanted, found->reason);
    } else {
        printf("Water:  %d ml", found->water);
        if (wanted >= 0 && found->least == found->water)
            printf(", the least for a chance of %.15g", wanted);
        if (wanted >= 0 && found->least != found->water) {
            printf(" gives a chance of %.15g; the least that does is no less than %d ml", wanted,
                   found->least);
        }
        const dew_chance chance = found->chance;
        if (chance.error_bound > 0) {
            printf("\nChance: %.15g (%s), give or take %.2g\n", chance.probability,
                   chance_percent(chance).text, chance.error_bound);
        } else if (chance.probability == 1) {
            puts("\nChance: exactly 1");
        } else if (found->reason) {
            printf("\nChance: exactly 0: %s\n", found->reason);
        } else {
            printf("\nChance: exactly 0: the shortest way needs %d ml\n", shortest);
        }
    }
    puts("For the other walkers: dewdrop forest walk FILE --runs 10000 --walker all");
}

static int odds_command(const cli_call *call) {
    const char *const path = call->operands[0];
    const double wanted = decimal_option(call, "chance", 0, 1, -1);
    forbid_together(call, "curve", "json");
    forbid_together(call, "chance", "water");
    dew_forest *const forest =
        load_forest(call, wanted < 0 ? DEW_NEEDS_ALL : DEW_NEEDS_BOTANIST | DEW_NEEDS_FLOWER);

    const int32_t shortest = shortest_way(forest);
    progress_line line = begin_progress("working out the odds", 1);
    answer found = {.water = dew_forest_water(forest)};
    dew_odds *odds;
    dew_error error;
    dew_status status = dew_odds_create(forest, show_progress, &line, &odds, &error);
    if (status == DEW_OK) status = find_answer(odds, wanted, shortest, &found, &error);
    end_progress(&line, status);
    insist(status, path, &error);

    if (has_option(call, "curve")) {
        if (found.water < 0) fail(path, "%s", found.reason);
        print_curve(call, odds, found.water);
    } else if (has_option(call, "json")) {
        print_as_json(&found, wanted);
    } else {
        report(&found, wanted, shortest);
    }
    dew_odds_free(odds);
    dew_forest_free(forest);
    return 0;
}

const cli_command FOREST_ODDS = {
    .name = "odds",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Give the forgetful walker's exact chance",
    .details = "For the other walkers, see 'dewdrop forest walk --runs'.",
    .example = "dewdrop forest odds init.csv --chance 0.95",
    .run = odds_command,
    .options = {MAP_OPTIONS,
                {"chance", "P", "find the least water that gives this chance, from 0 to 1", 0},
                {"curve", NULL, "print the chance against the water, as CSV", 0},
                JSON_OPTION},
};
