/* Judges an answer to the Bubble Breaker exercise. */
#include "base/writer.h"
#include "bubbles/board.h"
#include "bubbles/file.h"
#include "check/exercise.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    RIGHT,
    SWAPPED,
    FROM_ONE,
    LONE_STAYS,
    DIAGONALS,
    WRAPS_ROWS,
    WRAPS_AROUND,
    WHOLE_COLOUR,
    READING_COUNT
} reading;

static dew_board_file read_case(const char *input) {
    dew_board_file file;
    dew_error error;
    insist(dew_board_file_read(input, strlen(input), &file, &error), "dewdrop", &error);
    return file;
}

static bool are_wrongly_linked(const dew_board *board, reading how, int32_t a, int32_t b) {
    const int32_t down = abs(a / board->cols - b / board->cols);
    const int32_t across = abs(a % board->cols - b % board->cols);
    switch (how) {
    case DIAGONALS: return down == 1 && across == 1;
    case WRAPS_ROWS: return abs(a - b) == 1;
    case WRAPS_AROUND:
        return (down == 0 && across == board->cols - 1) || (across == 0 && down == board->rows - 1);
    default: return how == WHOLE_COLOUR;
    }
}

/* Counting from 1, a program may do anything with these. */
static bool is_on_first_line(dew_cell cell) {
    return cell.row == 0 || cell.col == 0;
}

/* The library's move, and then whatever else goes under that reading. */
static dew_board *pop(const dew_board *before, dew_cell cell, reading how, int32_t *deleted) {
    dew_board *const after = need(dew_board_clone(before));
    const int32_t area = dew_board_area(before);
    dew_error error;
    if (how == SWAPPED) cell = (dew_cell){cell.col, cell.row};
    if (how == FROM_ONE && !is_on_first_line(cell)) cell = (dew_cell){cell.row - 1, cell.col - 1};
    insist(dew_board_delete_group(after, cell, deleted, &error), "dewdrop", &error);
    if (how == LONE_STAYS && *deleted == 1) memcpy(after->cells, before->cells, (size_t)area);
    for (int32_t pair = 0; pair < area * area; pair++) {
        const int32_t gone = pair / area;
        const int32_t next = pair % area;
        if (after->cells[gone] != DEW_BLANK || after->cells[next] != before->cells[gone] ||
            !are_wrongly_linked(before, how, gone, next))
            continue;
        insist(dew_board_delete_group(after, (dew_cell){next / before->cols, next % before->cols},
                                      deleted, &error),
               "dewdrop", &error);
        pair = -1;
    }
    return after;
}

static void write_rows(dew_writer *writer, const dew_board *board) {
    for (int32_t i = 0; i < dew_board_area(board); i++)
        dew_write(writer, "%c%c", board->cells[i], (i + 1) % board->cols ? ' ' : '\n');
}

static char *report(const dew_board_file *file, reading how) {
    const dew_board *const before = file->entries[0].board;
    int32_t deleted;
    dew_board *const after = pop(before, file->selection, how, &deleted);
    dew_writer writer = {0};
    dew_write(&writer, "%s", DEW_POP_HEADING);
    write_rows(&writer, before);
    dew_write(&writer, "%s", dew_describe_pop(before, file->selection, deleted).text);
    write_rows(&writer, after);
    dew_board_free(after);
    return finish_text(&writer);
}

static char *expect(const char *input) {
    dew_board_file file = read_case(input);
    char *const text = report(&file, RIGHT);
    dew_board_file_clear(&file);
    return text;
}

/* Without trailing spaces and outer blank lines. The text is the caller's. */
static char *trim(const file_content *output) {
    char *const text = need(malloc(output->size + 2));
    size_t length = 0;
    for (size_t i = 0; i <= output->size; i++) {
        const char c = (char)(i == output->size ? '\n' : output->bytes[i] ? output->bytes[i] : '?');
        while (c == '\n' && length > 0 && strchr(" \t\r", text[length - 1])) length--;
        if (c != '\n' || length > 0) text[length++] = c;
    }
    while (length > 1 && text[length - 2] == '\n') length--;
    text[length] = '\0';
    return text;
}

static const char *final_rows(const char *text) {
    const char *const colon = strrchr(text, ':');
    return colon ? colon : text;
}

/* By the first place where they differ. */
static const char *name_fault(const char *wanted, const char *got) {
    const char *at = wanted;
    if (!*got) return "it prints nothing";
    for (; *at && *at == *got; got++) at++;
    const char *const colour = strstr(wanted, ") is ") + strlen(") is ");
    const char *const count = strstr(wanted, "deleted: ") + strlen("deleted: ");
    if (!*at) return "it prints more after the final board";
    if (!*got) return "its output stops short";
    if (at >= wanted + strlen(DEW_POP_HEADING) && at < strstr(wanted, "\n\n") &&
        !strchr(" \n", *at))
        return "the initial board is not that of bubbles.txt";
    if (at >= colour && at < strchr(colour, '.')) return "the colour's name is wrong";
    if (at >= count && at <= strchr(count, '.') && strchr("0123456789", *got))
        return "the number deleted is wrong";
    if (at > final_rows(wanted) && !strchr(" \n", *at) && !strchr(" \n", *got))
        return "the final board is wrong";
    return "the wording or the spacing differs";
}

static judgement judge(const char *input, const file_content *output) {
    dew_board_file file = read_case(input);
    char *const got = trim(output);
    judgement found = {0};
    for (reading how = RIGHT; how < READING_COUNT; how++) {
        char *const wanted = report(&file, how);
        found.fits |= (uint32_t)(strcmp(final_rows(wanted), final_rows(got)) == 0) << how;
        if (how == RIGHT && strcmp(wanted, got) != 0) found.fault = name_fault(wanted, got);
        if (how == RIGHT && !found.fault && strcmp(wanted, output->bytes) != 0)
            found.note = "trailing spaces or outer blank lines differ";
        free(wanted);
    }
    if (is_on_first_line(file.selection)) found.fits |= found.fits_loosely = 1U << FROM_ONE;
    dew_board_file_clear(&file);
    free(got);
    return found;
}

const exercise BUBBLES_EXERCISE = {{"bubbles.txt"},
                                   {[SWAPPED] = "rows and columns are swapped",
                                    [FROM_ONE] = "rows and columns are counted from 1",
                                    [LONE_STAYS] = "a lone bubble is not deleted",
                                    [DIAGONALS] = "diagonals count as neighbours",
                                    [WRAPS_ROWS] = "the end of a row wraps to the next row",
                                    [WRAPS_AROUND] = "the edges wrap around",
                                    [WHOLE_COLOUR] = "the whole colour is deleted, linked or not"},
                                   list_bubbles_cases,
                                   expect,
                                   judge,
                                   find_structures_or_allocation};
