/* Finds the subcommand. */
#include "cli/command.h"
#include "system/system.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

extern const cli_command BUBBLES_POP, BUBBLES_NEW, BUBBLES_REPLAY, BUBBLES_SOLVE, BUBBLES_REVIEW,
    BUBBLES_PLAY, BUBBLES_DRAW;
extern const cli_command FOREST_WALK, FOREST_ROUTE, FOREST_ODDS, FOREST_NEW, FOREST_PLAY,
    FOREST_DRAW;
extern const cli_command CHECK_BUBBLES, CHECK_BOTANIST;

typedef struct {
    const char *name;
    const char *summary;
    const cli_command *commands[8];
} cli_family;

static const cli_family FAMILIES[] = {
    {"bubbles",
     "Bubble Breaker: pick a bubble, and its whole same-colour group goes",
     {&BUBBLES_POP, &BUBBLES_NEW, &BUBBLES_REPLAY, &BUBBLES_SOLVE, &BUBBLES_REVIEW, &BUBBLES_PLAY,
      &BUBBLES_DRAW}},
    {"forest",
     "The Botanist's Forest: find the flower before the water runs out",
     {&FOREST_WALK, &FOREST_ROUTE, &FOREST_ODDS, &FOREST_NEW, &FOREST_PLAY, &FOREST_DRAW}},
    {"check", "For students and teachers", {&CHECK_BUBBLES, &CHECK_BOTANIST}},
};

static void list_commands(FILE *out, const cli_family *family) {
    fprintf(out, "\n%s\n", family->summary);
    for (const cli_command *const *command = family->commands; *command; command++) {
        fprintf(out, "  %s %-*s%s\n", family->name, 16 - (int)strlen(family->name),
                (*command)->name, (*command)->summary);
    }
}

/* Answers a request for help, or else says that `word` names no command. */
static int show_commands(const cli_family *only, const char *word) {
    const bool is_help = word && (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 ||
                                  strcmp(word, "help") == 0);
    FILE *const out = is_help ? stdout : stderr;
    if (word && !is_help) fprintf(out, "dewdrop: there is no command '%s'\n", word);
    fprintf(out, "Usage: dewdrop %s COMMAND [OPTION...] [FILE]\n", only ? only->name : "GROUP");
    for (const cli_family *family = FAMILIES; family < FAMILIES + COUNT(FAMILIES); family++) {
        if (!only || family == only) list_commands(out, family);
    }
    fprintf(out, "\nEach command has its own --help. As a FILE, - is standard input.\n");
    if (!only) fprintf(out, "dewdrop --version gives the version.\n");
    fprintf(out, "\nExample:\n  %s\n", (only ? only : FAMILIES)->commands[0]->example);
    return is_help ? 0 : 2;
}

static int run_family(const cli_family *family, int argc, const char *argv[]) {
    for (const cli_command *const *command = family->commands; argc > 0 && *command; command++) {
        if (strcmp((*command)->name, argv[0]) != 0) continue;
        char path[64];
        snprintf(path, sizeof path, "dewdrop %s %s", family->name, argv[0]);
        return run_command(*command, path, argc, argv);
    }
    return show_commands(family, argv[0]);
}

static int run(int argc, const char *argv[]) {
    if (argc > 0 && strcmp(argv[0], "--version") == 0) {
        printf("dewdrop %s\n", dew_version());
        return 0;
    }
    for (int32_t i = 0; argc > 0 && i < COUNT(FAMILIES); i++) {
        if (strcmp(FAMILIES[i].name, argv[0]) == 0)
            return run_family(&FAMILIES[i], argc - 1, argv + 1);
    }
    return show_commands(NULL, argv[0]);
}

int main(int argc, const char *argv[]) {
    /* So that a closed pipe and a file past its size limit are failed writes like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const int status = argc > 0 ? run(argc - 1, argv + 1) : 2;
    flush_output();
    return status;
}
