#include "cli/command.h"

#include "base/parallel.h"
#include "base/text.h"
#include "system/system.h"

#include <fcntl.h>
#include <inttypes.h>
#include <popt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { HELP = MAX_OPTIONS + 1 };

void wrong_call(const cli_call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", call->path);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\nTry '%s --help'.\n", call->path);
    va_end(arguments);
    _Exit(2);
}

/* Every value is taken as a string, because popt would read 010 as 8. */
static void describe_options(const cli_command *command, struct poptOption table[]) {
    int32_t count = 0;
    int32_t shown = 0;
    for (; count < MAX_OPTIONS && command->options[count].name; count++) {
        const cli_option *const o = &command->options[count];
        const uint32_t kind = o->value ? POPT_ARG_STRING : POPT_ARG_NONE;
        if (o->help) shown = count;
        table[count] = (struct poptOption){
            o->name, o->letter, o->help ? kind : kind | POPT_ARGFLAG_DOC_HIDDEN, NULL, shown + 1,
            o->help, o->value};
    }
    table[count] =
        (struct poptOption){"help", 'h', POPT_ARG_NONE, NULL, HELP, "show this help", NULL};
}

static void print_help(const cli_call *call, poptContext context) {
    const cli_command *const command = call->command;
    char usage[128];
    snprintf(usage, sizeof usage, "%s [OPTION...] %s", call->path + strlen("dewdrop "),
             command->operands);
    poptSetOtherOptionHelp(context, usage);
    printf("%s.\n\n", command->summary);
    poptPrintHelp(context, stdout, 0);
    if (command->details) printf("\n%s\n", command->details);
    printf("\nExample:\n  %s\n", command->example);
}

/* Returns false if the user asked for help. */
static bool read_arguments(cli_call *call, poptContext context) {
    int32_t found;
    while ((found = poptGetNextOpt(context)) > 0) {
        if (found == HELP) return false;
        const cli_option *const option = &call->command->options[found - 1];
        char *const earlier = call->values[found - 1];
        char *const given = need(option->value ? poptGetOptArg(context) : strdup(""));
        const char *const list = call->command->list_option;
        const bool adds_up = earlier && list && strcmp(list, option->name) == 0;
        call->values[found - 1] =
            adds_up ? format_text("%s %s", earlier, given) : format_text("%s", given);
        free(earlier);
        free(given);
    }
    if (found < -1) wrong_call(call, "%s: %s", poptBadOption(context, 0), poptStrerror(found));
    call->operands = poptGetArgs(context);
    while (call->operands && call->operands[call->operand_count]) call->operand_count++;
    if (call->operand_count < call->command->least_operands) {
        wrong_call(call, "expected %s", call->command->operands);
    }
    if (call->operands && call->operand_count > call->command->most_operands) {
        wrong_call(call, "unexpected argument '%s'", call->operands[call->command->most_operands]);
    }
    return true;
}

int run_command(const cli_command *command, const char *path, int argc, const char *argv[]) {
    struct poptOption table[MAX_OPTIONS + 2] = {0};
    if (command->lacks)
        fail(path,
             "left out of this build, as it needs %s; install that (make deps), and build again",
             command->lacks);
    describe_options(command, table);
    argv[0] = "dewdrop";
    poptContext context = need(poptGetContext(NULL, argc, argv, table, 0));
    cli_call call = {.command = command, .path = path};
    int status = 0;
    if (read_arguments(&call, context)) {
        status = command->run(&call);
    } else {
        print_help(&call, context);
    }
    for (int32_t i = 0; i < MAX_OPTIONS; i++) free(call.values[i]);
    poptFreeContext(context);
    return status;
}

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
    if (!dew_is_digit(*text) || *end != '\0' || number < (uint64_t)least ||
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
    int32_t numbers[2];
    const dew_lines line = {.text = text};
    if (dew_read_numbers(&line, text, name, least, most, 2, numbers, NULL) != DEW_OK) {
        wrong_call(call, "--%s is '%s'; expected %s, each from %d to %d", name, text,
                   strcmp(name, "size") == 0 ? "ROWSxCOLUMNS" : "ROW,COL", least, most);
    }
    *pair = (dew_cell){numbers[0], numbers[1]};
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
                                  DEW_MIN(core_count(), DEW_MAX_THREADS));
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
