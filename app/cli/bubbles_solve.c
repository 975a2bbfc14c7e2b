#include "cli/bubbles.h"
#include "cli/records.h"
#include "cli/searching.h"
#include "system/atomic_file.h"

#include <inttypes.h>
#include <string.h>

enum { USUAL_SECONDS = 3 };

typedef struct {
    const char *path;
    int32_t number; /* in its file, from 1 */
    bool is_of_set;
    dew_game *game;
    char *record; /* where to write it, or NULL */
} assignment;

typedef struct {
    assignment *items;
    int32_t count, capacity;
} assignments;

static void add_file(const cli_call *call, const char *path, assignments *list) {
    const dew_rules *const rules = rules_option(call);
    const bool wants_all =
        has_option(call, "board") && strcmp(text_option(call, "board"), "all") == 0;
    dew_board_set *const set = load_boards(path);
    const int32_t first = wants_all ? 0 : choose_board(call, path, set);
    for (int32_t i = first; i < (wants_all ? dew_board_set_count(set) : first + 1); i++) {
        dew_game *game;
        dew_error error;
        insist(dew_board_expect_solvable(dew_board_set_board(set, i), &error), path, &error);
        insist(dew_board_set_game(set, i, rules, &game, &error), path, &error);
        list->items = grow(list->items, &list->capacity, list->count + 1, sizeof *list->items);
        list->items[list->count++] =
            (assignment){path, i + 1, dew_board_set_count(set) > 1, game, NULL};
    }
    dew_board_set_free(set);
}

/* Every fault that can be foreseen shows before the first search. */
static void place_records(const cli_call *call, const char *output, const assignments *list) {
    const bool is_folder = list->count > 1 || names_folder(output);
    if (*output == '\0') wrong_call(call, "-o is empty; expected a name");
    if (strcmp(output, "-") == 0 && (is_folder || has_option(call, "json"))) {
        wrong_call(call, "'-o -' takes one board, and no --json");
    }
    json_t *const sources = need(json_object()); /* by record */
    for (assignment *a = list->items; a < list->items + list->count; a++) {
        a->record = is_folder ? record_in_folder(output, a->path, a->is_of_set ? a->number : 0)
                              : format_text("%s", output);
        const char *const other = json_string_value(json_object_get(sources, a->record));
        if (other)
            wrong_call(call, "%s and %s would both be written to %s", other, a->path, a->record);
        json_object_set_new_nocheck(sources, a->record, need(json_string_nocheck(a->path)));
    }
    json_decref(sources);
    if (is_folder) make_folders(output);
    if (is_folder) remove_stale_drafts(output);
    for (int32_t i = 0; i < list->count; i++)
        expect_room_for_record(list->items[i].game, list->items[i].record);
}

static void print_as_json(const assignment *a, const dew_solve_options *options,
                          const dew_solution *solution, double seconds) {
    const dew_game *const game = dew_solution_game(solution);
    const int32_t earlier = options->improves ? 0 : dew_game_move_count(a->game);
    json_t *const object =
        json_pack("{so si ss sI si sb sf sI si sI ss si}", "file", json_text(a->path), "board",
                  a->number, "rules", dew_rules_name(dew_game_rules(game)), "score",
                  (json_int_t)dew_game_score(game), "left", dew_game_bubbles_left(game), "optimal",
                  dew_solution_is_optimal(solution), "seconds", seconds, "nodes",
                  (json_int_t)dew_solution_nodes(solution), "threads", options->threads, "seed",
                  (json_int_t)options->seed, "version", dew_version(), "moves_given", earlier);
    print_json_with_cells(object, "moves", dew_game_moves(game), dew_game_move_count(game));
}

/* A proof covers only the moves that the solver chose. */
static const char *describe_proof(const assignment *a, const dew_solve_options *options,
                                  const dew_solution *solution) {
    const bool is_from_start = options->improves || dew_game_move_count(a->game) == 0;
    if (!is_from_start && dew_game_is_over(a->game))
        return " (the game is over; --improve searches from the start)";
    if (!dew_solution_is_optimal(solution)) return "";
    if (!is_from_start) return " (optimal after the moves given)";
    return options->clears ? " (optimal, with as few left as can be)" : " (optimal)";
}

static void print_as_text(const assignment *a, const dew_solution *solution, const char *proof,
                          bool is_only) {
    const dew_game *const game = dew_solution_game(solution);
    if (!is_only) {
        printf(a->is_of_set ? "%s, board %d" : "%s", a->path, a->number);
        printf(": score %" PRId64 "%s, %d left\n", dew_game_score(game), proof,
               dew_game_bubbles_left(game));
        return;
    }
    printf(
        "Rules: %s\nScore: %" PRId64 "%s\nLeft:  %d\nMoves:", dew_rules_name(dew_game_rules(game)),
        dew_game_score(game), proof, dew_game_bubbles_left(game));
    for (int32_t i = 0; i < dew_game_move_count(game); i++)
        printf(" %d,%d", dew_game_moves(game)[i].row, dew_game_moves(game)[i].col);
    puts(dew_game_move_count(game) > 0 ? "" : " none");
}

static int64_t solve_one(const cli_call *call, const assignment *a,
                         const dew_solve_options *options, bool is_only) {
    stopwatch *const watch = options->context;
    dew_solution *solution;
    dew_error error;
    start_stopwatch(watch);
    const dew_status status = dew_solve(a->game, options, &solution, &error);
    const double seconds = seconds_now() - watch->start;
    end_progress(&watch->progress, status);
    insist(status, a->path, &error);

    if (has_option(call, "json")) {
        print_as_json(a, options, solution, seconds);
    } else if (!a->record || strcmp(a->record, "-") != 0) {
        print_as_text(a, solution, describe_proof(a, options, solution), is_only);
    }
    flush_output(); /* first, so that a record that cannot be written does not lose the game */
    if (a->record) keep_better_record(dew_solution_game(solution), options->clears, a->record);
    const int64_t score = dew_game_score(dew_solution_game(solution));
    dew_solution_free(solution);
    return score;
}

static int solve(const cli_call *call) {
    stopwatch watch;
    dew_solve_options options = solve_options(call, USUAL_SECONDS, &watch);
    options.clears = has_option(call, "clear");
    options.improves = has_option(call, "improve");

    assignments list = {0};
    for (int32_t i = 0; i < call->operand_count; i++) add_file(call, call->operands[i], &list);
    if (has_option(call, "output")) place_records(call, text_option(call, "output"), &list);
    int64_t total = 0;
    int32_t solved = 0;
    while (solved < list.count && !was_interrupted())
        total += solve_one(call, &list.items[solved++], &options, list.count == 1);
    if (list.count > 1 && !has_option(call, "json"))
        printf("Total: %" PRId64 " on %d of %d boards\n", total, solved, list.count);
    report_seed(call, options.seed);
    for (int32_t i = 0; i < list.count; i++) {
        dew_game_free(list.items[i].game);
        free(list.items[i].record);
    }
    free(list.items);
    return 0;
}

const cli_command BUBBLES_SOLVE = {
    .name = "solve",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Find the best game that time allows",
    .details = "FILE is a board up to 32x32 with 9 colours, or a record to finish.\n"
               "Ctrl-C stops early, with the best game so far.",
    .example = "dewdrop bubbles new | dewdrop bubbles solve - --time 10 -o best.txt",
    .run = solve,
    .options = {RULES_OPTION,
                {"board", "N|all", "which board of a set, from 1", 0},
                {"time", "S", "seconds for each board (default: 3)", 0},
                SEARCH_OPTIONS,
                {"clear", NULL, "leave as few bubbles as can be, and only then count points", 0},
                {"improve", NULL, "search from a record's start, with it as the game to beat", 0},
                {"output", "RECORD",
                 "write the record, unless a better one is there; a folder for several boards",
                 'o'},
                JSON_OPTION},
};
