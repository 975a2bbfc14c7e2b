#include "bubbles/grid_detection.h"

#include <string.h>

#define TITLE "a title to delete"
#define SPACED_ROW "a row that needs spaces between its bubbles"

int32_t dew_take_numbers(const char *text, int64_t numbers[], int32_t most) {
    static const char GAPS[] = DEW_PADDING "()[]";
    int32_t count = 0;
    for (; *(text += strspn(text, GAPS)) != '\0'; count++) {
        if (most == 3 && count == 1 && dew_lower(*text) == 'x') text++; /* as in a header "8x8" */
        if (count == most || !dew_take_number(&text, &numbers[count])) return -1;
        if (*text != '\0' && !strchr(GAPS, *text) && dew_lower(*text) != 'x') return -1;
    }
    return count;
}

bool dew_is_selection(dew_lines at, int64_t selection[2]) {
    int32_t count = 0;
    for (; at.text; dew_next_filled_line(&at)) {
        const int32_t taken = dew_take_numbers(at.text, selection + count, 2 - count);
        if (taken < 0 && (count < 2 || dew_class_line(at.text, "") != DEW_DECORATION)) return false;
        count += DEW_MAX(taken, 0);
    }
    return count == 2;
}

/* The last of the longest run of lines of one shape; three count as long. */
static dew_model_row find_model(dew_lines at) {
    enum { SURE_RUN = 16 };
    dew_model_row best = {.line = at};
    dew_model_row last = best;
    for (int64_t numbers[2]; at.text && best.run < SURE_RUN; dew_next_filled_line(&at)) {
        dew_row_shape shape;
        const bool is_row = dew_parse_row(&at, NULL, 0, &shape, NULL) == DEW_OK;
        const bool is_short = !is_row || shape.words == 2 || shape.width <= 2;
        if (best.run > 0 && is_short && dew_is_selection(at, numbers)) break;
        if (best.run > 0 && dew_class_line(at.text, "") == DEW_DECORATION) continue;
        const bool goes_on =
            is_row && shape.width == last.shape.width && shape.words == last.shape.words;
        last.run = goes_on ? last.run + 1 : 1;
        last.shape = is_row ? shape : (dew_row_shape){0};
        last.line = at;
        if (last.run <= 2) memset(last.marks, 0, sizeof last.marks);
        for (const char *c = at.text; is_row && *c != '\0'; c++) {
            if (!strchr(last.marks, dew_lower(*c))) last.marks[strlen(last.marks)] = dew_lower(*c);
        }
        if (last.run >= DEW_MIN(best.run, 3)) best = last;
    }
    return best;
}

static bool fits(const dew_lines *at, const dew_model_row *model) {
    dew_row_shape shape;
    return dew_parse_row(at, NULL, 0, &shape, NULL) == DEW_OK &&
           shape.width == model->shape.width && shape.words == model->shape.words;
}

bool dew_could_be_digits(const dew_lines *at, const dew_model_row *model) {
    return strpbrk(model->marks, DEW_DIGITS) && fits(at, model) &&
           (!strpbrk(at->text, "xX") || strchr(model->marks, 'x'));
}

static bool is_rule(const dew_lines *at, const dew_model_row *model) {
    if (dew_class_line(at->text, model->marks) != DEW_DECORATION || fits(at, model)) return false;
    int32_t words = 0;
    for (const char *c = at->text; *(c = dew_skip_padding(c)) != '\0'; words++)
        c += strcspn(c, DEW_PADDING);
    return words == 1 || words != model->shape.words;
}

void dew_skip_rules(dew_lines *at, const dew_model_row *model) {
    while (at->text && is_rule(at, model)) dew_next_filled_line(at);
}

/* Counts, up to 2, the different characters that are neither the rows' nor the exercise's. */
static int32_t count_strangers(const char *text, const dew_model_row *model) {
    char first = 0;
    for (; *text != '\0'; text++) {
        const char c = dew_lower(*text);
        if (strchr(model->marks, c) || strchr(DEW_EXERCISE_COLOURS DEW_PADDING "_", c)) continue;
        if (c == DEW_NOT_ASCII || (first && c != first)) return 2;
        first = c;
    }
    return first != 0;
}

/* More than half a row stands in the line, beside a remark or some damage. */
static bool holds_a_row(const char *text, const dew_model_row *model) {
    const int32_t most_together = model->shape.words == model->shape.width ? 1 : DEW_MAX_SIDE;
    int32_t bubbles = 0;
    while (*(text = dew_skip_padding(text)) != '\0') {
        int32_t marks = 0;
        bool is_word = false;
        for (; *text != '\0' && dew_skip_padding(text) == text; text++) {
            marks += strchr(model->marks, dew_lower(*text)) != NULL;
            is_word |= *text != DEW_NOT_ASCII && !strchr(model->marks, dew_lower(*text));
        }
        if (!is_word && marks <= most_together) bubbles += marks;
    }
    return 2 * bubbles > model->shape.width;
}

/* What the words of a line are made of. classic/bubbles.c counts alike. */
typedef struct {
    int32_t words, characters;
    int32_t bubbles;  /* in words of the exercise's colours alone */
    bool has_name;    /* a word, like "HW2" or "Gary", in which another letter ends those colours */
    bool has_capital; /* a word that begins like "Gary", as no row of bubbles does */
} word_tally;

static bool starts_with_capital(const char *word) {
    return word[0] != dew_lower(word[0]) && dew_is_letter(word[1]) && word[1] == dew_lower(word[1]);
}

static word_tally tally_words(const char *text) {
    word_tally tally = {0};
    while (*(text = dew_skip_padding(text)) != '\0') {
        const int32_t length = (int32_t)strcspn(text, DEW_PADDING);
        const int32_t colours = (int32_t)strspn(text, DEW_EXERCISE_COLOURS "BGRVY");
        tally.words++;
        tally.characters += length;
        if (colours == length) tally.bubbles += length;
        tally.has_name |= length > 1 && dew_is_letter(text[colours]);
        tally.has_capital |= starts_with_capital(text);
        text += length;
    }
    return tally;
}

bool dew_is_exercise_title(const char *text) {
    const dew_line_kind kind = dew_class_line(text, DEW_EXERCISE_COLOURS);
    if (kind == DEW_PROSE || kind == DEW_DAMAGED_ROW) return true;
    const word_tally tally = tally_words(text);
    const bool is_packed_row = tally.words == 1 && tally.characters == DEW_EXERCISE_SIDE;
    return tally.has_name && !is_packed_row && tally.bubbles < DEW_EXERCISE_SIDE / 2;
}

static bool is_title(const dew_lines *at, const dew_model_row *model) {
    if (fits(at, model) || holds_a_row(at->text, model)) return false;
    const int32_t strangers = count_strangers(at->text, model);
    if (strangers == 2 && dew_class_line(at->text, model->marks) == DEW_PROSE) return true;

    /* "by Gary" is mostly colours, so only the way that it is written tells it from a damaged row.
     */
    const word_tally tally = tally_words(at->text);
    if (!tally.has_name || tally.words == model->shape.words) return false;
    if (tally.has_capital) return true;
    /* With as many characters as a row, it may be one that is only spaced otherwise. */
    return strangers > 0 && tally.characters != model->shape.width;
}

static dew_status skip_titles(dew_lines *at, const dew_model_row *model, dew_error *error) {
    for (bool has_title = false;; has_title = true) {
        dew_skip_rules(at, model);
        if (!at->text || at->number >= model->line.number) return DEW_OK;
        const dew_line_kind kind = dew_class_line(at->text, model->marks);
        const int32_t strangers = count_strangers(at->text, model);
        if (kind == DEW_DECORATION && has_title && model->shape.words == 1) {
            return DEW_DOUBT(error, at, "an underline to delete", "a row of blanks");
        }
        if (dew_take_numbers(at->text, (int64_t[3]){0}, 3) > 0) return DEW_OK;
        if (is_title(at, model)) {
            dew_next_filled_line(at);
            continue;
        }
        if (strangers == 0) return DEW_OK;
        /* A stray character among bubbles is better named by the row's own reader. */
        const bool is_cells = dew_parse_row(at, NULL, 0, &(dew_row_shape){0}, NULL) == DEW_OK;
        if (kind == DEW_NUMBERS || (!is_cells && kind != DEW_PROSE)) return DEW_OK;
        if (!fits(at, model)) return DEW_DOUBT(error, at, TITLE, "a damaged row");
        const char *const word = dew_skip_padding(at->text);
        const bool has_capital = word[0] != dew_lower(word[0]) && word[1] == dew_lower(word[1]);
        const bool is_word =
            model->shape.words == 1 && model->shape.width >= 3 && kind != DEW_DECORATION;
        return is_word && (strangers == 2 || has_capital) ? DEW_DOUBT(error, at, TITLE, SPACED_ROW)
                                                          : DEW_OK;
    }
}

dew_status dew_find_rows(dew_lines *lines, dew_model_row *model, dew_error *error) {
    *model = find_model(*lines);
    dew_lines at = model->line;
    const bool is_lone_prose =
        model->run == 1 && dew_class_line(at.text, DEW_EXERCISE_COLOURS) == DEW_PROSE;
    const bool is_last = !dew_next_filled_line(&at);
    if (model->run == 0 || (is_lone_prose && is_last && model->line.number == lines->number &&
                            model->shape.width == 0)) {
        return DEW_REFUSE(error, 0, "the file holds no board; expected rows of letters or digits");
    }
    DEW_TRY(dew_parse_row(&model->line, NULL, 0, &model->shape, error));
    if (is_lone_prose && !is_last) return DEW_DOUBT(error, &model->line, TITLE, SPACED_ROW);
    return skip_titles(lines, model, error);
}

dew_status dew_check_row(const dew_lines *at, const dew_model_row *model, dew_error *error) {
    dew_row_shape shape;
    const dew_line_kind kind = dew_class_line(at->text, model->marks);
    const dew_status status = dew_parse_row(at, NULL, 0, &shape, error);
    if (status != DEW_OK || shape.width != model->shape.width) {
        if (kind == DEW_PROSE)
            return DEW_DOUBT(error, at, "a note to delete", "a part of the board");
        DEW_TRY(status);
        return DEW_REFUSE(error, at->number, "%d bubbles where the other rows have %d%s",
                          shape.width, model->shape.width,
                          kind == DEW_NUMBERS ? "; delete them if they are labels" : "");
    }
    if (kind == DEW_DECORATION && strchr(at->text, '-')) {
        return DEW_DOUBT(error, at, "a rule to delete", "a row of blanks to write as _");
    }
    if (shape.indent == model->shape.indent) return DEW_OK;
    return DEW_REFUSE(error, at->number,
                      "%d empty cells lead the row where another has %d; write _ for a blank",
                      shape.indent, model->shape.indent);
}
