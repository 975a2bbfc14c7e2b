#include "play/scores.h"

#include "base/record.h"
#include "bubbles/board.h"
#include "play/stored_list.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char rules[32]; /* a name, so that those of a later release survive */
    int32_t rows, cols, colours;
    int32_t points;
    int32_t date; /* YYYYMMDD */
    int32_t id;
    bool is_helped;
} dew_score;

typedef struct {
    dew_score *items;
    int32_t count, capacity;
    dew_score own; /* of the game that asks */
} dew_scores;

static dew_score score_of(const dew_game *game, const dew_save_header *header, int32_t date) {
    const dew_board *const start = dew_game_start(game);
    dew_score score = {"",
                       start->rows,
                       start->cols,
                       dew_board_colour_count(start),
                       (int32_t)DEW_MIN(dew_game_score(game), INT32_MAX),
                       date,
                       header->id,
                       header->is_helped};
    snprintf(score.rules, sizeof score.rules, "%s", dew_rules_name(dew_game_rules(game)));
    return score;
}

static bool is_same_table(const dew_score *a, const dew_score *b) {
    return strcmp(a->rules, b->rules) == 0 && a->rows == b->rows && a->cols == b->cols &&
           a->colours == b->colours;
}

static bool is_same_entry(const dew_score *a, const dew_score *b) {
    return a->id == b->id && a->is_helped == b->is_helped && is_same_table(a, b);
}

static dew_status append(dew_scores *scores, dew_score score, dew_error *error) {
    dew_score *const grown =
        dew_grow(scores->items, &scores->capacity, scores->count + 1, sizeof *grown);
    if (!grown) return DEW_OUT_OF_MEMORY(error);
    scores->items = grown;
    scores->items[scores->count++] = score;
    return DEW_OK;
}

/* A game has one entry, with its best ending. */
static bool enter_own(void *list) {
    dew_scores *const scores = list;
    const dew_score score = scores->own;
    int32_t place = 0;
    while (place < scores->count && !is_same_entry(&scores->items[place], &score)) place++;
    if (place == scores->count) {
        if (append(scores, score, NULL) != DEW_OK) return false;
    } else if (scores->items[place].points >= score.points) {
        return true;
    }
    for (; place > 0 && scores->items[place - 1].points < score.points; place--)
        scores->items[place] = scores->items[place - 1];
    scores->items[place] = score;
    return true;
}

static dew_status parse_score(dew_lines *lines, void *scores, dew_error *error) {
    dew_score score;
    const char *const name = dew_skip_padding(lines->text);
    const size_t length = strcspn(name, DEW_PADDING);
    int32_t n[7];
    if (!dew_is_letter(*name) || length >= sizeof score.rules) {
        return DEW_REFUSE(error, lines->number, "found '%.30s'; expected the name of a rule set",
                          name);
    }
    DEW_TRY(dew_read_numbers(lines, name + length, "a score", -INT32_MAX, INT32_MAX, DEW_COUNT(n),
                             n, error));
    score = (dew_score){"", n[0], n[1], n[2], n[3], n[4], n[5], n[6] != 0};
    for (size_t i = 0; i < length; i++) score.rules[i] = dew_lower(name[i]);
    dew_next_filled_line(lines);
    return append(scores, score, error);
}

static void write_scores(dew_buffer *buffer, const void *list) {
    const dew_scores *const scores = list;
    for (const dew_score *s = scores->items; s < scores->items + scores->count; s++)
        dew_append(buffer, "%s %d %d %d %d %d %d %d\n", s->rules, s->rows, s->cols, s->colours,
                   s->points, s->date, s->id, s->is_helped);
}

static const dew_list_kind SCORES = {"scores", parse_score, enter_own, write_scores};

/* Moves the scores of that table from `all`, where it leaves their rules blank. */
static void take_table(dew_scores *all, dew_score table, const dew_score *own,
                       dew_score_tables *tables) {
    const dew_rules *const rules = dew_rules_named(table.rules);
    for (int32_t i = 0; rules && i < all->count; i++) {
        dew_score *const s = &all->items[i];
        if (!is_same_table(s, &table)) continue;
        tables->items[tables->count++] =
            (dew_high_score){s->points, s->date, s->is_helped, is_same_entry(s, own),
                             rules,     s->rows, s->cols,      s->colours};
        *s->rules = '\0';
    }
}

void dew_update_scores(dew_shelf *shelf, const dew_game *game, const dew_save_header *header,
                       bool enters, dew_score_tables *tables) {
    const dew_score own = score_of(game, header, dew_shelf_date(shelf));
    dew_scores all = {.own = own};
    const bool is_stored =
        enters ? dew_update_list(shelf, &SCORES, &all) : dew_load_list(shelf, &SCORES, &all);

    free(tables->items);
    *tables = (dew_score_tables){malloc(((size_t)all.count + 1) * sizeof *tables->items),
                                 .is_unstored = !is_stored};
    if (tables->items) {
        take_table(&all, own, &own, tables);
        tables->own_count = tables->count;
        for (int32_t i = 0; i < all.count; i++) take_table(&all, all.items[i], &own, tables);
    }
    free(all.items);
}

bool dew_is_new_best(const dew_score_tables *tables, int64_t points) {
    bool is_entered = false;
    for (int32_t i = 0; i < tables->own_count; i++) {
        const dew_high_score *const score = &tables->items[i];
        if (score->is_helped) continue;
        if (!score->is_own) return is_entered && score->points < points;
        is_entered = score->points == points;
    }
    return false;
}
