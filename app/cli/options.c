#include "cli/options.h"

#include "system/system.h"

#include <ctype.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

const char *text_option(const cli_call *call, const char *name) {
    for (int32_t i = 0; i < MAX_OPTIONS && call->command->options[i].name; i++) {
        if (strcmp(call->command->options[i].name, name) == 0) return call->values[i];
    }
    return NULL;
}

bool has_option(const cli_call *call, const char *name) {
    return text_option(call, name) != NULL;
}

void forbid_together(const cli_call *call, const char *one, const char *other) {
    if (has_option(call, one) && has_option(call, other)) {
        wrong_call(call, "give --%s or --%s, not both", one, other);
    }
}

void expect_terminal(const cli_call *call) {
    const bool is_input_taken = call->operand_count > 0 && strcmp(call->operands[0], "-") == 0;
    const int keys = is_input_taken ? open("/dev/tty", O_RDONLY) : dup(STDIN_FILENO);
    if (!isatty(keys) || !isatty(STDOUT_FILENO))
        wrong_call(call, "it needs a terminal, for both input and output");
    close(keys);
}

int64_t parse_number(const cli_call *call, const char *what, const char *text, int64_t least,
                     int64_t most) {
    char *end;
    const uint64_t number = strtoull(text, &end, 10);
    if (!isdigit((uint8_t)*text) || *end != '\0' || number < (uint64_t)least ||
        number > (uint64_t)most) {
        wrong_call(call, "%s is '%s'; expected a whole number from %" PRId64 " to %" PRId64, what,
                   text, least, most);
    }
    return (int64_t)number;
}

int64_t number_option(const cli_call *call, const char *name, int64_t least, int64_t most,
                      int64_t fallback) {
    const char *const text = text_option(call, name);
    char what[32];
    snprintf(what, sizeof what, "--%s", name);
    return text ? parse_number(call, what, text, least, most) : fallback;
}

double decimal_option(const cli_call *call, const char *name, double least, double most,
                      double fallback) {
    const char *const text = text_option(call, name);
    if (!text) return fallback;
    char *end;
    const double number = strtod(text, &end);
    if (end == text || *end != '\0' || strpbrk(text, "xX") ||
        !(number >= least && number <= most)) {
        wrong_call(call, "--%s is '%s'; expected a number from %.10g to %.10g", name, text, least,
                   most);
    }
    return number;
}

bool pair_option(const cli_call *call, const char *name, int32_t least, int32_t most,
                 dew_cell *pair) {
    const char *const text = text_option(call, name);
    if (!text) return false;
    char numbers[2][11];
    int length = 0;
    sscanf(text, " %10[0-9]%*[ \t,;xX]%10[0-9] %n", numbers[0], numbers[1], &length);
    const bool is_pair = length > 0 && text[length] == '\0';
    const int64_t row = is_pair ? strtoll(numbers[0], NULL, 10) : -1;
    const int64_t col = is_pair ? strtoll(numbers[1], NULL, 10) : -1;
    if (MIN(row, col) < least || MAX(row, col) > most) {
        wrong_call(call, "--%s is '%s'; expected %s, each from %d to %d", name, text,
                   strcmp(name, "size") == 0 ? "ROWSxCOLUMNS" : "ROW,COL", least, most);
    }
    *pair = (dew_cell){(int32_t)row, (int32_t)col};
    return true;
}

int32_t choice_option(const cli_call *call, const char *name, const char *(*name_at)(int32_t)) {
    const char *const text = text_option(call, name);
    if (!text) return 0;
    char choices[256] = "";
    for (int32_t i = 0; name_at(i); i++) {
        if (strcmp(name_at(i), text) == 0) return i;
        const size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", i > 0 ? ", " : "", name_at(i));
    }
    wrong_call(call, "--%s is '%s'; expected one of %s", name, text, choices);
}

uint64_t seed_option(const cli_call *call) {
    return (uint64_t)number_option(call, "seed", 0, INT64_MAX, (int64_t)fresh_seed());
}

int32_t threads_option(const cli_call *call) {
    return (int32_t)number_option(call, "threads", 1, DEW_MAX_THREADS,
                                  MIN(core_count(), DEW_MAX_THREADS));
}

const char *picture_option(const cli_call *call) {
    const char *const path = text_option(call, "output");
    if (!path) wrong_call(call, "expected -o and the name of a picture");
    if (!has_ending(path, ".png") && !has_ending(path, ".svg") && !has_ending(path, ".pdf")) {
        wrong_call(call, "-o is '%s'; expected a name that ends in .png, .svg or .pdf", path);
    }
    return path;
}

void report_seed(const cli_call *call, uint64_t seed) {
    if (!has_option(call, "seed") && !has_option(call, "json") && isatty(STDERR_FILENO)) {
        fflush(stdout);
        fprintf(stderr, "(--seed %" PRIu64 " repeats this)\n", seed);
    }
}

const char *title_of(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : name_of(path);
}
