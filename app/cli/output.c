#include "cli/output.h"

#include "system/system.h"

#include <string.h>
#include <unistd.h>

static char *dump(json_t *object) {
    char *const line = need(json_dumps(need(object), JSON_COMPACT | JSON_REAL_PRECISION(15)));
    json_decref(object);
    return line;
}

void print_json(json_t *object) {
    char *const line = dump(object);
    puts(line);
    free(line);
    if (ferror(stdout)) flush_output();
}

void begin_json_cells(json_t *object, const char *key) {
    char *const line = dump(object);
    printf("%.*s,\"%s\":[", (int)strlen(line) - 1, line, key);
    free(line);
}

void print_json_cell(dew_cell cell, bool is_first) {
    if (printf(is_first ? "[%d,%d]" : ",[%d,%d]", cell.row, cell.col) < 0) flush_output();
}

void end_json_cells(void) {
    puts("]}");
}

void print_json_with_cells(json_t *object, const char *key, const dew_cell cells[], int32_t count) {
    begin_json_cells(object, key);
    for (int32_t i = 0; i < count; i++) print_json_cell(cells[i], i == 0);
    end_json_cells();
}

json_t *json_text(const char *text) {
    json_t *string = json_string(text);
    if (string) return string;
    char *const ascii = need(strdup(text));
    for (char *c = ascii; *c != '\0'; c++) {
        if ((uint8_t)*c > 0x7F) *c = '?';
    }
    string = need(json_string(ascii));
    free(ascii);
    return string;
}

bool is_output_in_colour(void) {
    const char *const terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && is_colour_welcome() &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}
