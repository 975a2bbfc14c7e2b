#include "check/exercise/bubbles/output.h"

#include "check/text.h"

#include <ctype.h>
#include <string.h>

#define BETWEEN_MARKS " \t\r,|[]"

/* ---- The boards ---- */

/* The marks on a line that is a row, or several run together; else 0. A heading before it, a
 * row's number and a frame are passed over. */
static int32_t take_marks(span line, char marks[AREA]) {
    size_t start = 0;
    for (size_t i = 0; i < line.length; i++) {
        if (line.text[i] == ':') start = i + 1;
    }
    start += strspn(line.text + start, " \t|[");
    if (start < line.length && isdigit((uint8_t)line.text[start]) && line.text[start] != '0')
        start++;
    int32_t count = 0;
    int32_t bubbles = 0;
    for (size_t i = start; i < line.length; i++) {
        if (strchr(BETWEEN_MARKS, line.text[i])) continue;
        const char mark = (char)tolower((uint8_t)line.text[i]);
        const bool is_bubble = strchr("bgrvy_", mark) != NULL;
        const bool is_in_word =
            i > start && isalpha((uint8_t)line.text[i - 1]) && isalpha((uint8_t)mark);
        if (count == AREA || (is_in_word && !is_bubble)) return 0;
        bubbles += is_bubble;
        marks[count++] = mark;
    }
    /* Row 0's number, which was left since 0 may stand for a deleted bubble. */
    if (count == SIDE + 1 && marks[0] == '0') memmove(marks, marks + 1, (size_t)--count);
    const bool is_all_one_mark =
        count == SIDE && memcmp(marks, marks + 1, SIDE - 1) == 0 && line.length > SIDE;
    return count >= SIDE - 2 && (bubbles > 0 || is_all_one_mark) ? count : 0;
}

/* A row whose deleted bubbles are blanks is read by the places of the rest. */
static int32_t take_gapped_row(span line, char marks[AREA]) {
    const bool has_gap = line.length < 2 * SIDE - 1 || find_in(line, "   ") || *line.text == ' ';
    if (line.length == 0 || line.length >= 2 * SIDE || !has_gap) return 0;
    memset(marks, ' ', SIDE);
    for (size_t i = 0; i < line.length; i++) {
        if (!strchr(i % 2 == 0 ? "bgrvy " : " ", line.text[i])) return 0;
        if (i % 2 == 0) marks[i / 2] = line.text[i];
    }
    return SIDE;
}

static void add_row(pop_report *report, const char marks[], int32_t count, int32_t line,
                    bool is_after_text) {
    const bool is_first_done =
        report->before.rows == SIDE || (report->before.rows > 0 && is_after_text);
    printed_board *const board =
        is_first_done || report->after.rows > 0 ? &report->after : &report->before;
    /* Of boards that are printed along the way, the last counts. */
    if (board == &report->after && board->rows > 0 && is_after_text) {
        board->rows = 0;
        memset(board->cells, NOT_PRINTED, AREA);
    }
    if (board->rows == SIDE) return;
    memcpy(&board->cells[board->rows * SIDE], marks, (size_t)MIN(count, SIDE));
    board->lines[board->rows++] = line;
}

/* There may be an arrow between the two. */
static void add_rows_side_by_side(pop_report *report, const char marks[], int32_t count,
                                  int32_t line) {
    const int32_t row = report->before.rows;
    if (row == SIDE) return;
    memcpy(&report->before.cells[row * SIDE], marks, SIDE);
    memcpy(&report->after.cells[row * SIDE], marks + count - SIDE, SIDE);
    report->before.lines[row] = report->after.lines[row] = line;
    report->before.rows = report->after.rows = row + 1;
}

/* ---- The sentences ---- */

static void take_colour(span line, pop_report *report) {
    for (const char *colour = "bgrvy"; *colour != '\0'; colour++) {
        const phrase name = name_colour(*colour);
        const char *const at = find_in(line, name.text);
        if (!at || (at > line.text && isalpha((uint8_t)at[-1]))) continue;
        if (isalpha((uint8_t)at[strlen(name.text)])) continue;
        if (report->colour_count++ == 0) report->colour = name;
    }
}

static void take_sentence(span line, int32_t number, pop_report *report) {
    int32_t numbers[4];
    const bool is_heading =
        find_in(line, "board") && !find_in(line, "select") && !find_in(line, "delet");
    const bool is_prompt = find_in(line, "enter") || find_in(line, "0 1 2 3");
    const char *const selected = find_in(line, "selected at");
    if (selected) line = (span){selected, line.length - (size_t)(selected - line.text)};
    if ((is_heading || is_prompt) && !selected) return;
    const int32_t count = numbers_in(line, numbers, COUNT(numbers));
    const bool is_selection = count >= 2 && (report->selection_line == 0 || selected);
    if (is_selection) {
        report->selected = (dew_cell){numbers[0], numbers[1]};
        report->selection_line = number;
        report->colour_count = 0;
    }
    for (int32_t i = is_selection ? 2 : 0; i < count; i++) {
        if (numbers[i] > 0 && numbers[i] <= AREA)
            report->numbers |= UINT64_C(1) << (numbers[i] - 1);
    }
    if (count == 1 && find_in(line, "delet")) {
        report->deleted = numbers[0];
        report->count_line = number;
    }
    take_colour(line, report);
    const char *const is = selected && report->colour_count == 0 ? find_in(line, " is ") : NULL;
    if (is)
        report->colour = say("%.*s", (int)strcspn(is + strlen(" is "), ".\n"), is + strlen(" is "));
}

pop_report read_pop_report(const char *output) {
    pop_report report = {0};
    memset(report.before.cells, NOT_PRINTED, AREA);
    memset(report.after.cells, NOT_PRINTED, AREA);
    bool is_after_text = false;
    span line;
    for (int32_t number = 1; take_line(&output, &line); number++) {
        char marks[AREA];
        int32_t count = report.before.rows == SIDE ? take_gapped_row(line, marks) : 0;
        if (count == 0) count = take_marks(line, marks);
        if (count == 0 || find_in(line, "board"))
            is_after_text |= find_in(line, "e") || find_in(line, "a");
        if (count == 0) take_sentence(line, number, &report);
        if (count >= 2 * SIDE && count < 2 * SIDE + 4) {
            add_rows_side_by_side(&report, marks, count, number);
            continue;
        }
        for (int32_t at = 0; count - at >= SIDE - 2; at += SIDE) {
            add_row(&report, marks + at, count - at, number, is_after_text);
            is_after_text = false;
        }
    }
    const bool is_only_final = report.after.rows == 0 && memchr(report.before.cells, '_', AREA);
    if (is_only_final) {
        const printed_board none = report.after;
        report.after = report.before;
        report.before = none;
    }
    return report;
}
