#include "check/exercise/botanist/cries.h"

#include "check/text.h"

#include <ctype.h>
#include <string.h>

/* ---- One line ---- */

/* In small letters, without digits, spaces or punctuation. A row of the map has none. */
static phrase letters_of(span line) {
    phrase letters = {""};
    size_t length = 0;
    for (size_t i = 0; i < line.length && length + 1 < sizeof letters.text; i++) {
        const uint8_t c = (uint8_t)line.text[i];
        if (isalpha(c) || c > 0x7F) letters.text[length++] = (char)tolower(c);
    }
    if (strspn(letters.text, "bf") == length) *letters.text = '\0';
    return letters;
}

static cry_kind hear_task_words(const phrase *letters) {
    if (strstr(letters->text, "ihavefoundit")) return FOUND_IT;
    return strstr(letters->text, "helpiam") ? FOR_HELP : NO_CRY_HEARD;
}

/* The first two numbers in brackets, or failing that the first two. */
static bool take_cell(span line, dew_cell *cell) {
    int32_t numbers[2];
    const char *const bracket = memchr(line.text, '(', line.length);
    const size_t before = bracket ? (size_t)(bracket - line.text) : 0;
    if (numbers_in((span){line.text + before, line.length - before}, numbers, 2) < 2 &&
        numbers_in(line, numbers, 2) < 2)
        return false;
    *cell = (dew_cell){numbers[0], numbers[1]};
    return true;
}

static cry read_cry(span line, cry_kind kind, int32_t number) {
    cry heard = {kind, .line = number};
    const char *const start = find_in(line, kind == FOUND_IT ? "I have" : "Help");
    const span rest = start ? (span){start, line.length - (size_t)(start - line.text)} : line;
    heard.has_cell = take_cell(rest, &heard.cell) || take_cell(line, &heard.cell);
    const phrase right = cry_at(heard.cell, kind == FOUND_IT);
    const size_t length = strlen(right.text);
    heard.is_exact =
        start && strncmp(start, right.text, length) == 0 && !ispunct((uint8_t)start[length]);
    return heard;
}

cry find_cry(const cry_words *words, const char *output) {
    cry first = {.kind = NO_CRY_HEARD};
    span line;
    for (int32_t number = 1; !first.second_line && take_line(&output, &line); number++) {
        const phrase letters = letters_of(line);
        if (!*letters.text) continue;
        cry_kind kind = hear_task_words(&letters);
        if (strcmp(letters.text, words->help.text) == 0) kind = FOR_HELP;
        if (strcmp(letters.text, words->found.text) == 0) kind = FOUND_IT;
        dew_cell cell;
        const bool calls_for_help = strncmp(letters.text, "help", 4) == 0 && take_cell(line, &cell);
        if (first.kind && (kind || calls_for_help)) first.second_line = number;
        if (!first.kind && kind) first = read_cry(line, kind, number);
    }
    return first;
}

/* ---- Learning a program's own words ---- */

/* A cry comes near the end, and a long walk may print much before it. */
static const char *tail_of(const char *output) {
    enum { MOST_BYTES = 2000 };
    const size_t length = strlen(output);
    return length > MOST_BYTES ? output + length - MOST_BYTES : output;
}

static int32_t count_outputs_with(const output_list *outputs, const phrase *letters) {
    int32_t count = 0;
    for (int32_t i = 0; i < outputs->count; i++) {
        bool has_it = false;
        const char *rest = tail_of(outputs->items[i]);
        for (span line; !has_it && take_line(&rest, &line);)
            has_it = strcmp(letters_of(line).text, letters->text) == 0;
        count += has_it;
    }
    return count;
}

static bool uses_task_words(const output_list *outputs, cry_kind kind) {
    for (int32_t i = 0; i < outputs->count; i++) {
        if (find_cry(&(cry_words){0}, outputs->items[i]).kind == kind) return true;
    }
    return false;
}

/* The line that best sets `these` runs apart from `others`. Of equally good ones, one with a cell
 * in brackets wins, then one with two numbers, and then the first. */
static phrase find_telling_line(const output_list *these, const output_list *others) {
    phrase best = {""};
    int32_t best_rank = 0;
    for (int32_t i = 0; i < these->count; i++) {
        if (find_cry(&(cry_words){0}, these->items[i]).kind) continue;
        const char *rest = tail_of(these->items[i]);
        for (span line; take_line(&rest, &line);) {
            const phrase letters = letters_of(line);
            if (strlen(letters.text) < 3 || memchr(line.text, '#', line.length)) continue;
            const int32_t lead = count_outputs_with(these, &letters) * others->count -
                                 count_outputs_with(others, &letters) * these->count;
            dew_cell cell;
            const bool has_cell = take_cell(line, &cell);
            const int32_t rank = 4 * lead + has_cell + (has_cell && find_in(line, "("));
            if (lead <= 0 || rank <= best_rank) continue;
            best = letters;
            best_rank = rank;
        }
    }
    return best;
}

/* Where both kinds of run end alike, only the words themselves can tell which cry that is. */
static phrase find_line_with(const output_list *outputs, const char *word) {
    phrase last = {""};
    const char *rest = tail_of(outputs->items[0]);
    for (span line; take_line(&rest, &line);) {
        dew_cell cell;
        if (find_in(line, word) && take_cell(line, &cell)) last = letters_of(line);
    }
    return hear_task_words(&last) ? say("%s", "") : last;
}

/* Failing that, a cry is the one line that names a cell in brackets, and not always the same. */
static phrase find_moving_line(const output_list *outputs) {
    const phrase letters = find_line_with(outputs, "(");
    const cry_words words = {.help = letters};
    const cry first = find_cry(&words, outputs->items[0]);
    bool moves = false;
    for (int32_t i = 0; i < outputs->count; i++) {
        const cry heard = find_cry(&words, outputs->items[i]);
        const span second =
            heard.second_line ? line_at(outputs->items[i], heard.second_line) : (span){"", 0};
        dew_cell next;
        const bool is_trace = take_cell(second, &next) && !dew_same_cell(next, heard.cell);
        if (is_trace) return say("%s", "");
        moves |= heard.has_cell && !dew_same_cell(heard.cell, first.cell);
    }
    return moves ? letters : say("%s", "");
}

cry_words learn_cries(const output_list *faints, const output_list *finds) {
    cry_words words = {0};
    const bool has_help = uses_task_words(faints, FOR_HELP);
    const bool has_found = uses_task_words(finds, FOUND_IT);
    if (!has_help) words.help = find_telling_line(faints, finds);
    if (!has_found) words.found = find_telling_line(finds, faints);
    if (!has_help && !*words.help.text) words.help = find_line_with(faints, "help");
    if (!has_help && !*words.help.text) words.help = find_moving_line(faints);
    if (!has_found && !*words.found.text && !uses_task_words(finds, FOR_HELP))
        words.found = find_line_with(finds, "found it");
    return words;
}
