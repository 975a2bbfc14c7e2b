/* The game record. docs/formats.md describes the format. */
#include "bubbles/record.h"

#include "base/record.h"
#include "bubbles/board.h"
#include "bubbles/game.h"
#include "bubbles/row_parser.h"
#include "bubbles/rules.h"

#include <inttypes.h>
#include <string.h>

enum { PLAIN_VERSION = 1, SEEDED_VERSION = 2, MOVES_A_LINE = 12 };

void dew_write_bubble_record(dew_buffer *buffer, const dew_game *game, bool has_undone) {
    const dew_board *const start = dew_game_start(game);
    const int32_t count =
        dew_game_move_count(game) + (has_undone ? dew_game_undone_count(game) : 0);
    const dew_rules *const rules = dew_game_rules(game);
    dew_append(buffer, "dewdrop bubbles %d\nrules %s\n",
               rules->without_refills ? SEEDED_VERSION : PLAIN_VERSION, rules->name);
    if (rules->without_refills) dew_append(buffer, "seed %" PRIu64 "\n", dew_game_seed(game));
    dew_append(buffer, "board %dx%d\n", start->rows, start->cols);
    for (int32_t row = 0; row < start->rows; row++) {
        dew_append(buffer, "%.*s\n", start->cols, start->cells + row * start->cols);
    }
    dew_append(buffer, "moves");
    for (int32_t i = 0; i < count; i++) {
        const dew_cell move = dew_game_moves(game)[i];
        dew_append(buffer, "%c%d,%d", i % MOVES_A_LINE == 0 ? '\n' : ' ', move.row, move.col);
    }
    dew_append(buffer, "\nend\n");
}

dew_status dew_game_write(const dew_game *game, char **record, dew_error *error) {
    dew_buffer buffer = {0};
    dew_write_bubble_record(&buffer, game, false);
    return dew_take_text(&buffer, record, error);
}

static bool take_move(const char **text, dew_cell *move) {
    int64_t row;
    int64_t col;
    if (!dew_take_number(text, &row)) return false;
    *text += strspn(*text, " ");
    if (**text != ',' || !dew_take_number(text, &col)) return false;
    *move = (dew_cell){(int32_t)row, (int32_t)col};
    return move->row == row && move->col == col &&
           (**text == '\0' || strchr(" \t\r\n,;)]", **text));
}

dew_status dew_game_play_text(dew_game *game, const char *moves, dew_error *error) {
    while (*(moves += strspn(moves, DEW_PADDING "\r\n()[]")) != '\0') {
        const int32_t number = dew_game_move_count(game) + 1;
        const char *const word = moves;
        dew_cell move;
        if (!take_move(&moves, &move)) {
            return DEW_REFUSE(error, 0, "move %d is '%.*s'; expected ROW,COL", number,
                              (int)DEW_MIN(strcspn(word, " "), 30), word);
        }
        const dew_status status = dew_game_play(game, move, NULL, error);
        if (status == DEW_ILLEGAL_MOVE && error) {
            dew_describe(error, 0, "move %d is illegal: %s", number, error->message);
        }
        DEW_TRY(status);
    }
    return DEW_OK;
}

static dew_status play_line(void *game, const char *moves, dew_error *error) {
    return dew_game_play_text(game, moves, error);
}

static dew_status parse_rules(dew_lines *lines, const dew_rules **rules, dew_error *error) {
    const char *name;
    DEW_TRY(dew_expect_keyword(lines, "rules", &name, error));
    for (int32_t i = 0; (*rules = dew_rules_at(i)); i++) {
        const char *rest = name;
        if (dew_take_word(&rest, (*rules)->name) && dew_is_blank(rest)) {
            dew_next_filled_line(lines);
            return DEW_OK;
        }
    }
    return DEW_REFUSE(error, lines->number, "unknown rules '%.30s'; expected one of %s",
                      dew_skip_padding(name), dew_list_rules().text);
}

static dew_status parse_start(dew_lines *lines, dew_board *board, dew_error *error) {
    for (int32_t row = 0; row < board->rows; row++) {
        if (!lines->text)
            return DEW_REFUSE(error, 0, "%d rows where %d are announced", row, board->rows);
        dew_row_shape shape;
        DEW_TRY(dew_parse_row(lines, board->cells + row * board->cols, board->cols, &shape, error));
        if (shape.width != board->cols) {
            return DEW_REFUSE(error, lines->number, "%d bubbles in row %d where %d are announced",
                              shape.width, row, board->cols);
        }
        dew_next_filled_line(lines);
    }
    return DEW_OK;
}

dew_status dew_parse_bubble_record(dew_lines *lines, dew_game **game, dew_save_header *header,
                                   dew_error *error) {
    const dew_rules *rules;
    int32_t size[2];
    *game = NULL;
    *header = (dew_save_header){0};
    if (dew_is_save_header(lines->text)) DEW_TRY(dew_parse_save_header(lines, header, error));
    DEW_TRY(dew_read_record_header(lines, "bubbles", SEEDED_VERSION, error));
    DEW_TRY(parse_rules(lines, &rules, error));
    int64_t seed = 0;
    if (rules->without_refills) DEW_TRY(dew_read_record_long(lines, "seed", &seed, error));
    DEW_TRY(dew_read_record_numbers(lines, "board", 1, DEW_MAX_SIDE, 2, size, error));
    dew_board *const start = dew_board_blank(size[0], size[1]);
    if (!start) return DEW_OUT_OF_MEMORY(error);
    dew_status status = parse_start(lines, start, error);
    if (status == DEW_OK) status = dew_game_create(start, rules, game, error);
    if (status == DEW_OK) dew_game_set_seed(*game, (uint64_t)seed);
    if (status == DEW_OK) status = dew_read_record_moves(lines, play_line, *game, error);
    if (status == DEW_OK) dew_game_go_back(*game, dew_game_move_count(*game) - header->undone);
    dew_board_free(start);
    if (status != DEW_OK) {
        dew_game_free(*game);
        *game = NULL;
    }
    return status;
}
