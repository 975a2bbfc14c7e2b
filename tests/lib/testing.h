#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/base.h"
#include "bubbles/rules.h"
#include <dewdrop/random.h>

#include <dewdrop/dewdrop.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(void **state __attribute__((unused)))
#define assert_ok(call) assert_int_equal(call, DEW_OK)

/* A failed assertion leaves its loop, so the case that is still open is the one that failed. */
static const char *open_case;

__attribute__((destructor)) static void name_failed_case(void) {
    if (open_case) fprintf(stderr, "The case that failed:\n%s\n", open_case);
}

static inline bool open_next_case(int index, const char *name) {
    if (index == 0) name_failed_case();
    open_case = name;
    return name != NULL;
}

/* Goes through a table. `name` is an expression in `i`, such as the case's input. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `i` is declared here */
#define FOR_EACH_CASE(i, cases, name)                                                              \
    for (int i = 0; open_next_case(i, (i) < DEW_COUNT(cases) ? (name) : NULL); (i)++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("'%s' lacks '%s'", text, part);
}

static inline dew_game *read_game(const char *text, const char *rules) {
    dew_game *game;
    dew_error error;
    if (dew_game_read(text, strlen(text), rules ? dew_rules_named(rules) : NULL, &game, &error)) {
        fail_msg("%s: line %d: %s", text, error.line, error.message);
    }
    return game;
}

/* These go round the table of rules, so that a new row is tested too. */
static inline const dew_rules *any_rules(int turn) {
    int count = 1;
    while (dew_rules_at(count)) count++;
    return dew_rules_at(turn % count);
}

static inline int count_without_refills(void) {
    int count = 0;
    for (int i = 0; dew_rules_at(i); i++) count += !dew_rules_at(i)->without_refills;
    return count;
}

static inline const dew_rules *rules_without_refills(int turn) {
    const int count = count_without_refills();
    int left = count > 0 ? turn % count : 0;
    for (int i = 0;; i++) {
        if (!dew_rules_at(i)->without_refills && left-- == 0) return dew_rules_at(i);
    }
}

static inline dew_game *deal(const dew_rules *rules, int rows, int cols, int colours, int seed) {
    const dew_deal_options options = {.seed = (uint64_t)seed, rules, rows, cols, colours, false};
    dew_game *game;
    assert_ok(dew_game_deal(&options, &game, NULL));
    return game;
}

/* False if the game is over. */
static inline bool pick_move(const dew_game *game, dew_random *random, dew_cell *move) {
    dew_cell *moves;
    int32_t count;
    assert_ok(dew_game_legal_moves(game, &moves, &count, NULL));
    if (count > 0) *move = moves[dew_random_below(random, count)];
    dew_free(moves);
    return count > 0;
}

/* The rows, parted by slashes. Good until the next call. */
static inline const char *spell(const dew_board *board) {
    static char text[2048];
    char *at = text;
    for (int row = 0; row < dew_board_rows(board); row++) {
        for (int col = 0; col < dew_board_cols(board); col++) {
            *at++ = dew_board_at(board, (dew_cell){row, col});
        }
        *at++ = row < dew_board_rows(board) - 1 ? '/' : '\0';
    }
    return text;
}

#endif
