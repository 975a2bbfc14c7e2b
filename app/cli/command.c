#include "cli/command.h"

#include "system/system.h"

#include <popt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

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
            adds_up ? format_text("%s\n%s", earlier, given) : format_text("%s", given);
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
