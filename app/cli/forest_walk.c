#include "cli/forest.h"
#include "cli/progress.h"
#include "common/wording.h"

enum { RUNS_TO_COMPARE = 1000 };

/* Among the choices, "all" comes after the last walker. */
static int32_t count_walkers(void) {
    int32_t count = 0;
    while (walker_name_at(count)) count++;
    return count;
}

static const char *walker_or_all(int32_t index) {
    return index == count_walkers() ? "all" : walker_name_at(index);
}

/* ---- One walk ---- */

static void print_walk_as_json(const dew_forest *forest, const dew_walk *walk, dew_walker walker,
                               uint64_t seed, bool has_trail) {
    const dew_cell end = dew_walk_position(walk);
    json_t *const object = json_pack(
        "{ss sb s[ii] si sI}", "walker", dew_walker_name(walker), "found", dew_walk_has_found(walk),
        "position", end.row, end.col, "steps", dew_walk_steps(walk), "seed", (json_int_t)seed);
    if (!has_trail) {
        print_json(object);
        return;
    }
    /* He walks it again, since a trail may be a billion cells. */
    dew_walk *again;
    dew_walk_create(forest, walker, seed, &again, NULL);
    begin_json_cells(object, "trail");
    do print_json_cell(dew_walk_position(need(again)), dew_walk_steps(again) == 0);
    while (dew_walk_step(again));
    dew_walk_free(again);
    end_json_cells();
}

static void walk_once(const cli_call *call, dew_forest *forest, dew_walker walker, uint64_t seed) {
    const bool has_trail = has_option(call, "trail");
    bool *const trail = has_trail ? need(calloc((size_t)forest_area(forest), sizeof *trail)) : NULL;
    dew_walk *walk;
    dew_error error;
    insist(dew_walk_create(forest, walker, seed, &walk, &error), call->operands[0], &error);
    do {
        if (trail) trail[index_of(dew_walk_position(walk), dew_forest_cols(forest))] = true;
    } while (dew_walk_step(walk));

    if (has_option(call, "json")) {
        print_walk_as_json(forest, walk, walker, seed, has_trail);
    } else {
        print_map(forest, NULL);
        puts("Searching...\n");
        dew_forest_set_botanist(forest, dew_walk_position(walk), NULL);
        print_map(forest, trail);
        puts(cry_at(dew_forest_botanist(forest), dew_walk_has_found(walk)).text);
    }
    dew_walk_free(walk);
    free(trail);
}

/* ---- Many ---- */

static void print_trial(const dew_trial *trial, const dew_trial_options *options, bool is_json) {
    static const struct {
        const char *name;
        int32_t percentile;
    } SPREAD[] = {{"min", 0}, {"p10", 10}, {"median", 50}, {"p90", 90}, {"max", 100}};
    const char *const name = dew_walker_name(options->walker);
    const int32_t successes = dew_trial_successes(trial);
    const double rate = (double)successes / options->runs;
    double low;
    double high;
    dew_trial_interval(trial, &low, &high);
    if (is_json) {
        json_t *const steps = successes > 0 ? need(json_object()) : json_null();
        for (int32_t i = 0; successes > 0 && i < COUNT(SPREAD); i++) {
            json_object_set_new(steps, SPREAD[i].name,
                                json_integer(dew_trial_steps(trial, SPREAD[i].percentile)));
        }
        print_json(json_pack("{ss si si sf s[ff] so sI}", "walker", name, "runs", options->runs,
                             "successes", successes, "rate", rate, "interval", low, high, "steps",
                             steps, "seed", (json_int_t)options->seed));
        return;
    }
    printf("%-9s %9d %7.2f%% %6.2f to %6.2f%%", name, successes, 100 * rate, 100 * low, 100 * high);
    for (int32_t i = 0; i < COUNT(SPREAD); i++) {
        if (successes > 0) {
            printf(" %6d", dew_trial_steps(trial, SPREAD[i].percentile));
        } else {
            printf(" %6s", "-");
        }
    }
    putchar('\n');
}

static void walk_many(const cli_call *call, const dew_forest *forest, int32_t choice,
                      uint64_t seed) {
    const bool is_json = has_option(call, "json");
    dew_trial_options options = DEW_TRIAL_OPTIONS_INIT;
    options.seed = seed;
    options.runs = (int32_t)number_option(call, "runs", 1, DEW_MAX_RUNS, RUNS_TO_COMPARE);
    options.threads = threads_option(call);
    options.progress = show_progress;
    if (!is_json) {
        printf("%d walks with %d ml\n%79s\n", options.runs, dew_forest_water(forest),
               "steps of those that found it");
        puts("walker        found     rate      95% interval    min    10% median    90%    max");
    }
    for (int32_t walker = 0; walker < count_walkers(); walker++) {
        if (choice != count_walkers() && choice != walker) continue;
        progress_line line = begin_progress(walker_name_at(walker), 1);
        options.walker = (dew_walker)walker;
        options.context = &line;
        dew_trial *trial;
        dew_error error;
        const dew_status status = dew_trial_run(forest, &options, &trial, &error);
        end_progress(&line, status);
        insist(status, call->operands[0], &error);
        print_trial(trial, &options, is_json);
        dew_trial_free(trial);
    }
}

static int walk_command(const cli_call *call) {
    const int32_t choice = choice_option(call, "walker", walker_or_all);
    const bool is_many = has_option(call, "runs") || choice == count_walkers();
    const uint64_t seed = seed_option(call);
    if (is_many && has_option(call, "trail")) wrong_call(call, "--trail is for a single walk");
    dew_forest *const forest = load_forest(call, DEW_NEEDS_ALL);
    if (is_many) {
        walk_many(call, forest, choice, seed);
    } else {
        walk_once(call, forest, (dew_walker)choice, seed);
    }
    report_seed(call, seed);
    dew_forest_free(forest);
    return 0;
}

const cli_command FOREST_WALK = {
    .name = "walk",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Send the botanist searching, once or many times",
    .example = "dewdrop forest walk init.csv --runs 10000 --walker all",
    .run = walk_command,
    .options = {{"walker", "NAME", "backtrack (default), " WALKER_NAMES ", or all to compare them",
                 0},
                {"trail", NULL, "mark his way on the map", 0},
                {"runs", "N", "walk N times, and report how often he succeeds", 0},
                MAP_OPTIONS,
                THREADS_OPTION,
                SEED_OPTION,
                JSON_OPTION},
};
