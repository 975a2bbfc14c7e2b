#include "cli/output.h"

#include "system/system.h"

#include <string.h>
#include <unistd.h>

void print_json(json_t *object) {
    char *const line = need(json_dumps(need(object), JSON_COMPACT));
    puts(line);
    free(line);
    json_decref(object);
    if (ferror(stdout)) flush_output();
}

json_t *json_cells(const dew_cell cells[], int32_t count) {
    json_t *const array = need(json_array());
    for (int32_t i = 0; i < count; i++) {
        if (json_array_append_new(array, json_pack("[ii]", cells[i].row, cells[i].col)) != 0)
            need(NULL);
    }
    return array;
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
