/* The page's game of Bubble Breaker. A cell is given by its index, row by row. */
#include "bubbles/board.h"
#include "bubbles/file.h"
#include "bubbles/rules.h"
#include "bubbles/scores.h"
#include "web/entries.h"

#include <dewdrop/solve.h>

#include <inttypes.h>
#include <stdlib.h>

static dew_match match;

static void write_cells(dew_writer *reply, const dew_board *board, const dew_cell cells[],
                        int32_t count) {
    dew_write(reply, "[");
    for (int32_t i = 0; i < count; i++)
        dew_write(reply, i ? ",%d" : "%d", dew_board_index(board, cells[i]));
    dew_write(reply, "]");
}

/* Frees the change. */
static const char *position(dew_change *change) {
    const dew_board *const board = dew_game_board(match.game);
    dew_writer *const reply = begin_reply();
    int8_t palette[DEW_SYMBOL_LIMIT];
    const int32_t colours = dew_board_palette(dew_game_start(match.game), palette);
    dew_write(reply,
              "{\"rules\":\"%s\",\"rows\":%d,\"cols\":%d,\"colours\":%d,\"score\":%" PRId64
              ",\"left\":%d,\"moves\":%d,\"isOver\":%d,\"isHelped\":%d,\"cells\":[",
              dew_rules_name(dew_game_rules(match.game)), board->rows, board->cols, colours,
              dew_game_score(match.game), dew_game_bubbles_left(match.game),
              dew_game_move_count(match.game), dew_game_is_over(match.game), match.is_helped);
    for (int32_t i = 0; i < dew_board_area(board); i++) {
        const dew_cell cell = {i / board->cols, i % board->cols};
        const int32_t from = change && board->cells[i] != DEW_BLANK
                                 ? dew_board_index(board, dew_change_origin(change, cell))
                                 : -1;
        dew_write(reply, "%s[%d,%d]", i ? "," : "", palette[(int32_t)board->cells[i]], from);
    }
    dew_change_free(change);
    char *text;
    REPLY_IF_FAILED(dew_match_write(&match, &text, &failure));
    dew_write(reply, "],\"save\":");
    write_string(reply, text);
    dew_free(text);
    REPLY_IF_FAILED(dew_game_write(match.game, &text, &failure));
    dew_write(reply, ",\"record\":");
    write_string(reply, text);
    dew_free(text);
    dew_write(reply, "}");
    return end_reply();
}

static const char *begin(dew_match next) {
    const dew_status status = dew_board_expect_solvable(dew_game_start(next.game), &failure);
    dew_game_free(status == DEW_OK ? match.game : next.game);
    REPLY_IF_FAILED(status);
    match = next;
    return position(NULL);
}

const char *bubbles_rules(void) {
    dew_writer *const reply = begin_reply();
    for (int32_t i = 0; dew_rules_at(i); i++) {
        const dew_rules *const rules = dew_rules_at(i);
        dew_write(reply, "%c{\"name\":\"%s\",\"summary\":\"%s\",\"rows\":%d,\"cols\":%d}",
                  i ? ',' : '[', rules->name, rules->summary, rules->usual_rows, rules->usual_cols);
    }
    dew_write(reply, "]");
    return end_reply();
}

const char *bubbles_deal(uint64_t seed, int32_t rows, int32_t cols, int32_t colours, bool clearable,
                         int32_t id) {
    const dew_deal_options options = {sizeof options, seed,     dew_rules_named(input), rows, cols,
                                      colours,        clearable};
    dew_match next = {.id = id};
    if (!options.rules)
        return refusal(DEW_REFUSE(&failure, 0, "found the rules '%.30s'; expected %s", input,
                                  dew_list_rules().text));
    REPLY_IF_FAILED(dew_game_deal(&options, &next.game, &failure));
    return begin(next);
}

const char *bubbles_open(int32_t number, int32_t id) {
    dew_board_file file;
    dew_match next = {.id = id};
    REPLY_IF_FAILED(dew_board_file_read(input, input_size, &file, &failure));
    const int32_t count = file.count;
    const bool must_choose = count > 1 && (number < 1 || number > count);
    const dew_status status = must_choose ? dew_board_file_expect_one(&file, "choose one", &failure)
                                          : dew_board_file_game(&file, count > 1 ? number - 1 : 0,
                                                                NULL, &next.game, &failure);
    dew_board_file_clear(&file);
    if (status == DEW_OK) return begin(next);
    if (!must_choose) return refusal(status);
    dew_writer *const reply = begin_reply();
    dew_write(reply, "{\"boards\":%d,\"question\":", count);
    write_string(reply, failure.message);
    dew_write(reply, "}");
    return end_reply();
}

const char *bubbles_resume(void) {
    dew_match next;
    REPLY_IF_FAILED(dew_match_read(input, input_size, &next, &failure));
    return begin(next);
}

const char *bubbles_play(int32_t row, int32_t col) {
    dew_change *change;
    REPLY_IF_FAILED(dew_game_play(match.game, (dew_cell){row, col}, &change, &failure));
    return position(change);
}

const char *bubbles_undo(void) {
    dew_game_undo(match.game);
    return position(NULL);
}

const char *bubbles_redo(void) {
    dew_change *change;
    REPLY_IF_FAILED(dew_game_redo(match.game, &change, &failure));
    return position(change);
}

const char *bubbles_accept_help(void) {
    match.is_helped = true;
    return position(NULL);
}

const char *bubbles_group(int32_t row, int32_t col) {
    static dew_group *group;
    if (!group) REPLY_IF_FAILED(dew_group_create(&group, &failure));
    REPLY_IF_FAILED(
        dew_group_find(group, dew_game_board(match.game), (dew_cell){row, col}, &failure));
    dew_writer *const reply = begin_reply();
    dew_write(reply, "{\"canPop\":%d,\"points\":%" PRId64 ",\"cells\":",
              dew_group_size(group) >= DEW_SMALLEST_GROUP,
              dew_rules_points(dew_game_rules(match.game), dew_group_size(group)));
    write_cells(reply, dew_game_board(match.game), dew_group_cells(group), dew_group_size(group));
    dew_write(reply, "}");
    return end_reply();
}

const char *bubbles_scores(int32_t date) {
    const dew_score own = dew_score_of(&match, date);
    dew_scores scores = {0};
    char *text = NULL;
    if (input_size > 0) REPLY_IF_FAILED(dew_scores_read(input, input_size, &scores, &failure));
    dew_status status =
        date && dew_game_is_over(match.game) ? dew_scores_enter(&scores, own, &failure) : DEW_OK;
    if (status == DEW_OK) status = dew_scores_write(&scores, &text, &failure);
    dew_writer *const reply = begin_reply();
    dew_write(reply, "{\"table\":[");
    for (int32_t i = 0, count = 0; i < scores.count; i++) {
        const dew_score *const score = &scores.items[i];
        if (!dew_is_same_table(score, &own)) continue;
        dew_write(reply, "%s{\"points\":%d,\"date\":%d,\"isHelped\":%d,\"isOwn\":%d}",
                  count++ ? "," : "", score->points, score->date, score->is_helped,
                  dew_is_same_entry(score, &own));
    }
    free(scores.items);
    REPLY_IF_FAILED(status);
    dew_write(reply, "],\"text\":");
    write_string(reply, text);
    dew_write(reply, "}");
    dew_free(text);
    return end_reply();
}

static double ask_the_page(void *context, int64_t best_score) {
    (void)context;
    return share_of_time_spent((double)best_score);
}

const char *bubbles_solve(bool from_start) {
    const dew_solve_options options = {sizeof options, 0, 0, 1, 128, ask_the_page, NULL};
    dew_game *game;
    dew_solution *solution;
    REPLY_IF_FAILED(dew_game_read(input, input_size, NULL, &game, &failure));
    while (from_start && dew_game_undo(game)) continue;
    const int32_t given = dew_game_move_count(game);
    const dew_status status = dew_solve(game, &options, &solution, &failure);
    dew_game_free(game);
    REPLY_IF_FAILED(status);
    const dew_game *const best = dew_solution_game(solution);
    dew_writer *const reply = begin_reply();
    dew_write(reply, "{\"score\":%" PRId64 ",\"isOptimal\":%d,\"moves\":", dew_game_score(best),
              dew_solution_is_optimal(solution));
    write_cells(reply, dew_game_board(best), dew_game_moves(best) + given,
                dew_game_move_count(best) - given);
    dew_write(reply, "}");
    dew_solution_free(solution);
    return end_reply();
}
