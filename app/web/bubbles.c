/* The page's match of Bubble Breaker. */
#include "common/palette.h"
#include "common/presets.h"
#include "web/entries.h"

#include <inttypes.h>

static dew_match *match;

static const dew_game *game(void) {
    return dew_match_state(match)->shown;
}

static int32_t columns(void) {
    return dew_board_cols(dew_game_board(game()));
}

static void add_cells(text_buffer *reply, const dew_change *change) {
    const dew_board *const board = dew_game_board(game());
    const palette colours = palette_of(dew_game_start(game()));
    append(reply, ",\"cells\":[");
    for (int32_t i = 0; i < board_area(board); i++) {
        const dew_cell cell = cell_of(i, columns());
        const char symbol = dew_board_at(board, cell);
        const dew_cell origin =
            symbol == DEW_BLANK || !change ? (dew_cell){0, -1} : dew_change_origin(change, cell);
        const int32_t from = origin.col < 0 ? -1 : index_of(origin, columns());
        append(reply, "%s[%d,%d]", i ? "," : "", colours.number_of[(uint8_t)symbol], from);
    }
    char coming[DEW_SOLVER_MAX_SIDE];
    const int32_t height = dew_game_next_column(game(), coming);
    append(reply, "],\"nextColumn\":[");
    for (int32_t i = 0; i < height; i++)
        append(reply, i ? ",%d" : "%d", colours.number_of[(uint8_t)coming[i]]);
    append(reply, "]");
}

static void add_mistake(text_buffer *reply, const dew_match_view *state) {
    append(reply, ",\"mistake\":{\"rank\":%d,\"count\":%d,\"played\":%d,\"better\":%d",
           state->mistake_rank, state->mistake_count, index_of(state->mistake->move, columns()),
           index_of(state->mistake->better, columns()));
    add_string(reply, "text", describe_mistake(state).text);
    append(reply, "}");
}

static bool is_same_table(const dew_high_score *a, const dew_high_score *b) {
    return a->rules == b->rules && a->rows == b->rows && a->cols == b->cols &&
           a->colours == b->colours;
}

/* Those of one table, from index `first` on. Returns the index after them. */
static int32_t add_scores(text_buffer *reply,
                          const dew_high_score *(*score_at)(const dew_match *, int32_t),
                          int32_t first) {
    int32_t i = first;
    append(reply, ",\"scores\":[");
    for (const dew_high_score *score;
         (score = score_at(match, i)) && is_same_table(score, score_at(match, first)); i++) {
        append(reply, "%s{\"points\":%d,\"date\":%d,\"isHelped\":%d,\"isOwn\":%d}",
               i > first ? "," : "", score->points, score->date, score->is_helped, score->is_own);
    }
    append(reply, "]");
    return i;
}

static void add_solver(text_buffer *reply, const dew_match_view *state) {
    append(reply, ",\"errand\":%d,\"questionNumber\":%d,\"seconds\":%g,\"advice\":%d",
           state->errand, state->question_number, state->seconds,
           state->has_advice ? index_of(state->advice, columns()) : -1);
    append(reply, ",\"aimsToClear\":%d,\"wouldMark\":%d", state->aims_to_clear, state->would_mark);
    add_string(reply, "reason", explain_advice(state).text);
    if (state->mistake) add_mistake(reply, state);
    if (state->question) add_string(reply, "question", state->question);
    if (state->has_verdict)
        append(reply, ",\"verdict\":{\"score\":%" PRId64 ",\"isProved\":%d}", state->verdict,
               state->is_verdict_proved);
}

/* Frees the change. */
static const char *position(dew_change *change) {
    dew_match_reread_scores(match);
    const dew_match_view *const state = dew_match_state(match);
    const dew_board *const start = dew_game_start(game());
    text_buffer *const reply = begin_reply();
    append(reply,
           "{\"rows\":%d,\"cols\":%d,\"colours\":%d,\"score\":%" PRId64
           ",\"left\":%d,\"moves\":%d,\"undone\":%d,\"isOver\":%d,\"isHelped\":%d,\"isMove\":%d",
           dew_board_rows(start), columns(), dew_board_colour_count(start), dew_game_score(game()),
           dew_game_bubbles_left(game()), dew_game_move_count(state->game),
           dew_game_undone_count(state->game), dew_game_is_over(state->game), state->is_helped,
           change != NULL);
    add_string(reply, "rules", dew_rules_name(dew_game_rules(game())));
    const int32_t index = preset_of_game(game());
    append(reply, ",\"preset\":%d,\"isNewBest\":%d", index, state->is_new_best);
    add_string(reply, "title", preset_at(index)->title);
    add_string(reply, "lesson", teach_scoring(dew_game_rules(game())).text);
    add_string(reply, "specialRules", describe_special_rules(dew_game_rules(game())));
    add_string(reply, "aim", describe_aim(dew_game_rules(game())));
    add_string(reply, "praise", praise_score(state));
    add_string(reply, "name", state->name);
    if (state->deal)
        append(reply, ",\"deal\":{\"seed\":\"%" PRIu64 "\",\"colours\":%d,\"isClearable\":%d}",
               state->deal->seed, state->deal->colours, state->deal->clearable);
    add_cells(reply, change);
    add_scores(reply, dew_match_high_score, 0);
    add_solver(reply, state);
    dew_change_free(change);
    return end_reply("}");
}

/* ---- Starting ---- */

static const char *begin(dew_match *next) {
    dew_match_free(match);
    match = next;
    return position(NULL);
}

const char *bubbles_presets(void) {
    text_buffer *const reply = begin_reply();
    const preset *kind;
    for (int32_t i = 0; (kind = preset_at(i)); i++) {
        append(reply, "%s{\"rows\":%d,\"cols\":%d,\"colours\":%d", i ? "}," : "[", kind->rows,
               kind->cols, kind->colours);
        add_string(reply, "title", kind->title);
        add_string(reply, "sentence", kind->sentence);
        add_string(reply, "rules", kind->rules);
    }
    return end_reply("}]");
}

const char *bubbles_deal(uint64_t seed, int32_t rows, int32_t cols, int32_t colours, bool clearable,
                         bool resumes) {
    const dew_deal_options options = {
        .seed = seed, dew_rules_named(input), rows, cols, colours, clearable};
    dew_match *next;
    REPLY_IF_FAILED(
        dew_match_deal(shelf, &options, resumes ? DEW_RESUMING : DEW_AFRESH, &next, &failure));
    return begin(next);
}

static const char *ask_which_board(dew_board_set *set) {
    text_buffer *const reply = begin_reply();
    dew_board_set_expect_one(set, "choose one", &failure);
    append(reply, "{\"boards\":%d", dew_board_set_count(set));
    add_string(reply, "doubt", failure.message);
    dew_board_set_free(set);
    return end_reply("}");
}

static dew_status open_game(const dew_game *opened, bool resumes, dew_match **next) {
    const dew_kept_game *const kept = resumes ? dew_match_find(shelf, opened) : NULL;
    return kept ? dew_match_resume(shelf, kept->name, next, &failure)
                : dew_match_open(shelf, opened, title.text, next, &failure);
}

const char *bubbles_open(int32_t number, bool resumes) {
    dew_board_set *set;
    dew_game *opened;
    dew_match *next;
    REPLY_IF_FAILED(dew_board_set_read(input, input_size, &set, &failure));
    if (dew_board_set_count(set) > 1 && number == 0) return ask_which_board(set);
    dew_status status = dew_board_set_game(set, MAX(number - 1, 0), NULL, &opened, &failure);
    if (status == DEW_OK) status = open_game(opened, resumes, &next);
    if (status == DEW_OK && dew_board_set_note(set)) warn(dew_board_set_note(set)->message);
    dew_game_free(opened);
    dew_board_set_free(set);
    return status == DEW_OK ? begin(next) : refusal();
}

const char *bubbles_resume(void) {
    dew_match *next;
    REPLY_IF_FAILED(dew_match_resume(shelf, input, &next, &failure));
    return begin(next);
}

/* ---- Playing. What the match refuses leaves the position as it is. ---- */

const char *bubbles_play(int32_t index) {
    dew_change *change;
    dew_match_play(match, cell_of(index, columns()), &change, NULL);
    return position(change);
}

const char *bubbles_undo(void) {
    dew_match_undo(match);
    return position(NULL);
}

const char *bubbles_redo(void) {
    dew_change *change;
    dew_match_redo(match, &change, NULL);
    return position(change);
}

const char *bubbles_restart(void) {
    dew_match_restart(match);
    return position(NULL);
}

const char *bubbles_aim(bool clears) {
    dew_match_aim(match, clears);
    return position(NULL);
}

const char *bubbles_ask(dew_errand errand) {
    dew_match_ask(match, errand, NULL);
    return position(NULL);
}

const char *bubbles_answer(void) {
    dew_match_answer(match, input_size > 0 ? input : NULL, NULL);
    return position(NULL);
}

const char *bubbles_show_next(void) {
    dew_change *change;
    dew_match_show_next(match, &change, NULL);
    return position(change);
}

const char *bubbles_show_mistake(int32_t rank) {
    dew_match_show_mistake(match, rank);
    return position(NULL);
}

const char *bubbles_play_from_here(void) {
    dew_match_play_from_here(match);
    return position(NULL);
}

const char *bubbles_stop(void) {
    dew_match_stop(match);
    return position(NULL);
}

const char *bubbles_group(int32_t index) {
    static dew_group *group;
    const dew_rules *const rules = dew_game_rules(game());
    if (!group) REPLY_IF_FAILED(dew_group_create(&group, &failure));
    REPLY_IF_FAILED(
        dew_group_find(group, dew_game_board(game()), cell_of(index, columns()), &failure));
    const int32_t size = dew_group_size(group);
    text_buffer *const reply = begin_reply();
    append(reply, "{\"canPop\":%d,\"points\":%" PRId64 ",\"cells\":[",
           size >= dew_rules_least_group(rules), dew_rules_points(rules, size));
    for (int32_t i = 0; i < size; i++)
        append(reply, i ? ",%d" : "%d", index_of(dew_group_cells(group)[i], columns()));
    return end_reply("]}");
}

static void add_table_label(text_buffer *reply, const dew_rules *rules, int32_t rows, int32_t cols,
                            int32_t colours) {
    const char *const name = preset_at(find_preset(rules, rows, cols, colours))->title;
    add_string(reply, "label",
               say("%s, %d × %d, %s", name, rows, cols, counted(colours, "colour").text).text);
}

const char *bubbles_score_tables(void) {
    const dew_board *const start = dew_game_start(game());
    dew_match_reread_scores(match);
    text_buffer *const reply = begin_reply();
    append(reply, "[{\"isCurrent\":1");
    add_table_label(reply, dew_game_rules(game()), dew_board_rows(start), columns(),
                    dew_board_colour_count(start));
    add_scores(reply, dew_match_high_score, 0);
    const dew_high_score *first;
    for (int32_t i = 0; (first = dew_match_other_score(match, i));) {
        append(reply, "},{\"isCurrent\":0");
        add_table_label(reply, first->rules, first->rows, first->cols, first->colours);
        i = add_scores(reply, dew_match_other_score, i);
    }
    return end_reply("}]");
}

const char *bubbles_record(bool is_start) {
    dew_game *copy;
    char *text;
    if (!is_start) {
        REPLY_IF_FAILED(dew_match_write(match, &text, &failure));
        return text_reply(text);
    }
    REPLY_IF_FAILED(dew_game_copy(dew_match_state(match)->game, &copy, &failure));
    dew_game_go_back(copy, 0);
    const dew_status status = dew_game_write(copy, &text, &failure);
    dew_game_free(copy);
    return status == DEW_OK ? text_reply(text) : refusal();
}

/* ---- In the worker ---- */

static double ask_the_page(void *context, int64_t best_score) {
    (void)context;
    return share_of_time_spent((double)best_score);
}

const char *bubbles_think(void) {
    const dew_solve_options options = {0, 0, 1, 128, ask_the_page, NULL, false, false};
    char *answer;
    REPLY_IF_FAILED(dew_think(input, &options, &answer, &failure));
    return text_reply(answer);
}
