#include "bubbles/scores.h"

#include "base/record.h"
#include "base/writer.h"
#include "bubbles/board.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCORES_VERSION = 1 };

dew_score dew_score_of(const dew_match *match, int32_t date) {
    const dew_board *const start = dew_game_start(match->game);
    dew_score score = {"",
                       start->rows,
                       start->cols,
                       dew_board_colour_count(start),
                       (int32_t)dew_game_score(match->game),
                       date,
                       match->id,
                       match->is_helped};
    snprintf(score.rules, sizeof score.rules, "%s", dew_rules_name(dew_game_rules(match->game)));
    return score;
}

bool dew_is_same_table(const dew_score *a, const dew_score *b) {
    return strcmp(a->rules, b->rules) == 0 && a->rows == b->rows && a->cols == b->cols &&
           a->colours == b->colours;
}

bool dew_is_same_entry(const dew_score *a, const dew_score *b) {
    return a->id == b->id && a->is_helped == b->is_helped && dew_is_same_table(a, b);
}

static dew_status append(dew_scores *scores, dew_score score, dew_error *error) {
    dew_score *const grown =
        dew_grow(scores->items, &scores->capacity, scores->count + 1, sizeof *grown);
    if (!grown) return DEW_OUT_OF_MEMORY(error);
    scores->items = grown;
    scores->items[scores->count++] = score;
    return DEW_OK;
}

dew_status dew_scores_enter(dew_scores *scores, dew_score score, dew_error *error) {
    int32_t place = 0;
    while (place < scores->count && !dew_is_same_entry(&scores->items[place], &score)) place++;
    if (place == scores->count) {
        DEW_TRY(append(scores, score, error));
    } else if (scores->items[place].points >= score.points) {
        return DEW_OK;
    }
    for (; place > 0 && scores->items[place - 1].points < score.points; place--)
        scores->items[place] = scores->items[place - 1];
    scores->items[place] = score;
    return DEW_OK;
}

static dew_status parse_score(const dew_lines *lines, dew_score *score, dew_error *error) {
    const char *const name = dew_skip_padding(lines->text);
    const size_t length = strcspn(name, DEW_PADDING);
    int32_t n[7];
    if (!dew_is_letter(*name) || length >= sizeof score->rules) {
        return DEW_REFUSE(error, lines->number, "found '%.30s'; expected the name of a rule set",
                          name);
    }
    DEW_TRY(dew_read_numbers(lines, name + length, "a score", -INT32_MAX, INT32_MAX, DEW_COUNT(n),
                             n, error));
    *score = (dew_score){"", n[0], n[1], n[2], n[3], n[4], n[5], n[6] != 0};
    for (size_t i = 0; i < length; i++) score->rules[i] = dew_lower(name[i]);
    return DEW_OK;
}

static dew_status parse_scores(dew_lines *lines, void *scores, dew_error *error) {
    DEW_TRY(dew_read_record_header(lines, "scores", SCORES_VERSION, error));
    for (; lines->text; dew_next_filled_line(lines)) {
        const char *rest = lines->text;
        if (dew_take_word(&rest, "end") && dew_is_blank(rest)) {
            return dew_next_filled_line(lines)
                       ? DEW_REFUSE(error, lines->number, "more text after 'end'; expected none")
                       : DEW_OK;
        }
        dew_score score;
        DEW_TRY(parse_score(lines, &score, error));
        DEW_TRY(append(scores, score, error));
    }
    return DEW_REFUSE(error, 0, "the scores are cut short; expected a last line 'end'");
}

dew_status dew_scores_read(const void *bytes, size_t size, dew_scores *scores, dew_error *error) {
    *scores = (dew_scores){0};
    const dew_status status =
        dew_parse_text(bytes, size, DEW_QUOTES_ARE_NOTHING, parse_scores, scores, error);
    if (status != DEW_OK) {
        free(scores->items);
        *scores = (dew_scores){0};
    }
    return status;
}

dew_status dew_scores_write(const dew_scores *scores, char **text, dew_error *error) {
    dew_writer writer = {0};
    dew_write(&writer, "dewdrop scores %d\n", SCORES_VERSION);
    for (int32_t i = 0; i < scores->count; i++) {
        const dew_score *const s = &scores->items[i];
        dew_write(&writer, "%s %d %d %d %d %d %d %d\n", s->rules, s->rows, s->cols, s->colours,
                  s->points, s->date, s->id, s->is_helped);
    }
    dew_write(&writer, "end\n");
    return dew_writer_finish(&writer, text, error);
}
