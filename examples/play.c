/* A whole front end: Bubble Breaker as bare text, with undo, hints, saves and high scores. It keeps
 * its files in the current folder, and goes on with its last unfinished game. */
#include <dewdrop/dewdrop.h>

#include <glob.h>
#include <stdio.h>
#include <time.h>

static bool read_text(void *context, const char *name, const void **bytes, size_t *size) {
    FILE *const file = fopen(name, "rb");
    *bytes = file ? context : NULL;
    *size = file ? fread(context, 1, 1 << 20, file) : 0;
    return !file || fclose(file) == 0;
}

static bool write_text(void *context, const char *name, const void *bytes, size_t size) {
    (void)context;
    if (!bytes) return remove(name) == 0;
    FILE *const file = fopen("draft", "wb");
    const bool is_whole = file && fwrite(bytes, 1, size, file) == size;
    return file && fclose(file) == 0 && is_whole && rename("draft", name) == 0;
}

static const char *list_names(void *context) {
    static char names[1 << 16];
    glob_t found = {0};
    (void)context;
    glob("*.save", 0, NULL, &found);
    *names = '\0';
    for (size_t i = 0, used = 0; i < found.gl_pathc && used < sizeof names; i++)
        used += (size_t)snprintf(names + used, sizeof names - used, "%s\n", found.gl_pathv[i]);
    globfree(&found);
    return names;
}

static int64_t tell_time(void *context, int32_t *date) {
    const time_t now = time(NULL);
    const struct tm *const day = localtime(&now);
    (void)context;
    *date = (day->tm_year + 1900) * 10000 + (day->tm_mon + 1) * 100 + day->tm_mday;
    return (int64_t)now * 1000;
}

static void show(const dew_match_view *state) {
    const dew_board *const board = dew_game_board(state->game);
    for (dew_cell cell = {0, 0}; cell.row < dew_board_rows(board); cell.row++, putchar('\n')) {
        for (cell.col = 0; cell.col < dew_board_cols(board); cell.col++)
            printf(" %c", dew_board_at(board, cell));
    }
    printf("score %ld%s\n", (long)dew_game_score(state->game), state->is_helped ? ", helped" : "");
    if (state->has_advice) printf("hint: %d %d\n", state->advice.row, state->advice.col);
    if (state->has_verdict) printf("game over; the solver scores %ld\n", (long)state->verdict);
    puts("ROW COL, u(ndo), r(edo), h(int) or q(uit)?");
}

int main(void) {
    static char text[1 << 20];
    const dew_storage storage = {
        .context = text, read_text, write_text, list_names, tell_time, NULL, NULL};
    const dew_deal_options deal = {.seed = (uint64_t)time(NULL), NULL, 8, 8, 3, false};
    dew_shelf *shelf;
    dew_match *match;
    dew_error error;
    if (dew_shelf_create(&storage, deal.seed, &shelf, &error) != DEW_OK ||
        (dew_match_list(shelf) > 0 && !dew_shelf_game(shelf, 0)->is_over
             ? dew_match_resume(shelf, dew_shelf_game(shelf, 0)->name, &match, &error)
             : dew_match_deal(shelf, &deal, DEW_AFRESH, &match, &error)) != DEW_OK)
        return puts(error.message), 1;
    char line[80] = "";
    do {
        dew_cell cell;
        char *answer;
        if (sscanf(line, "%d %d", &cell.row, &cell.col) == 2 &&
            dew_match_play(match, cell, NULL, &error) != DEW_OK)
            puts(error.message);
        if (*line == 'u') dew_match_undo(match);
        if (*line == 'r') dew_match_redo(match, NULL, NULL);
        if (*line == 'h') dew_match_ask(match, DEW_HINT, NULL);
        if (dew_match_state(match)->question) {
            dew_think(dew_match_state(match)->question, NULL, &answer, NULL);
            dew_match_answer(match, answer, NULL);
            dew_free(answer);
        }
        show(dew_match_state(match));
    } while (fgets(line, sizeof line, stdin) && *line != 'q');
    dew_match_free(match);
    dew_shelf_free(shelf);
    return 0;
}
