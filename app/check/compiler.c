#include "check/compiler.h"

#include "check/workshop.h"

#include <stdlib.h>
#include <string.h>

/* Linked with each source. All is weak, so that the student's own functions of these names win. */
static const char SHIM[] =
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#include <time.h>\n"
    "#define WEAK __attribute__((weak))\n"
    "static unsigned long long state, ticks;\n"
    "__attribute__((constructor)) static void begin(void) {\n"
    "    const char *dice = getenv(\"" DICE_VARIABLE "\");\n"
    "    state = dice ? strtoull(dice, 0, 10) : 0;\n"
    "    ticks = 1000000000 + state % 1000000000;\n"
    "    setvbuf(stdout, 0, _IOLBF, BUFSIZ);\n"
    "}\n"
    "static int roll(void) {\n"
    "    state = state * 6364136223846793005u + 1442695040888963407u;\n"
    "    return state >> 33 & RAND_MAX;\n"
    "}\n"
    "WEAK int rand(void) { return roll(); }\n"
    "WEAK long random(void) { return roll(); }\n"
    "WEAK time_t time(time_t *now) { ticks++; return now ? *now = ticks : ticks; }\n"
    "WEAK clock_t clock(void) { return ticks += CLOCKS_PER_SEC / 10 + 1; }\n"
    "WEAK int getpid(void) { return 4242; }\n"
    "WEAK unsigned sleep(unsigned seconds) { return 0; }\n"
    "WEAK int usleep(unsigned microseconds) { return 0; }\n"
    "WEAK int system(const char *command) { return 0; }\n"
    "void __asan_on_error(void) { fflush(stdout); }\n";

static char *shim;
static bool has_sanitizers, can_fill_variables;

static run_result run_compiler(const char *folder, const char *writable,
                               const char *const arguments[]) {
    launch l = {{"/bin/sh", "-c", "exec ${CC:-cc} \"$@\"", "sh"},
                {"LC_ALL=C", "CCACHE_DISABLE=1"},
                folder,
                writable,
                .seconds = 60,
                .most_file_megabytes = 200};
    for (int32_t count = 4; *arguments; arguments++) {
        if (**arguments != '\0') l.arguments[count++] = *arguments;
    }
    return run_program(&l);
}

/* The compiler gets a copy, as it would take UP.C for C++ and @Ali.c for a list of options. */
static void put_copy(const char *folder, const char *name, const char *source) {
    text_buffer copy = {0};
    append(&copy, "#line 1 \"");
    for (; *name != '\0'; name++) append(&copy, "\\%03o", (uint8_t)*name);
    append(&copy, "\"\n%s", source + (strncmp(source, "\uFEFF", 3) == 0 ? 3 : 0));
    char *const text = finish_text(&copy);
    put_file(folder, "program.c", text, strlen(text));
    free(text);
}

build compile(const char *path, const char *source, bool is_zeroed) {
    char *const home = folder_of(path);
    char *const folder = make_workshop_folder();
    char *const copy = format_text("%s/program.c", folder);
    build made = {.executable = format_text("%s/program", folder)};
    put_copy(folder, name_of(path), source);
    run_result run =
        run_compiler(home, folder,
                     (const char *[]){"-g", "-Wall", "-iquote", ".",
                                      has_sanitizers ? "-fsanitize=address,undefined" : "",
                                      has_sanitizers ? "-fsanitize-recover=address" : "",
                                      !can_fill_variables ? ""
                                      : is_zeroed         ? "-ftrivial-auto-var-init=zero"
                                                          : "-ftrivial-auto-var-init=pattern",
                                      "-o", made.executable, copy, shim, "-lm", NULL});
    if (run.ending != EXITED || run.code != 0) {
        expect_room();
        free(made.executable);
        made.executable = NULL;
    }
    made.messages = run.errors;
    free(run.output);
    free(copy);
    free(folder);
    free(home);
    return made;
}

static bool can_build_and_run(const char *folder) {
    const build made = compile(shim, "int main(void) { return 0; }\n", false);
    run_result run = {.ending = NEVER_STARTED};
    if (made.executable) {
        run = run_program(&(launch){{made.executable},
                                    {"ASAN_OPTIONS=detect_leaks=0"},
                                    folder,
                                    folder,
                                    .seconds = 10,
                                    .most_file_megabytes = 1});
    }
    const bool has_run = run.ending == EXITED && run.code == 0;
    clear_run(&run);
    free(made.executable);
    free(made.messages);
    return has_run;
}

void prepare_compiler(void) {
    char *const folder = make_workshop_folder();
    put_file(folder, "shim.c", SHIM, strlen(SHIM));
    run_result run = run_compiler(folder, folder, (const char *[]){"-w", "-c", "shim.c", NULL});
    if (run.ending != EXITED || run.code != 0)
        fail("dewdrop", "cannot run the C compiler; set CC to one: %.*s",
             (int)strcspn(run.errors, "\n"), run.errors);
    clear_run(&run);
    shim = format_text("%s/shim.o", folder);
    for (int32_t features = 3;; features--) {
        if (features < 0)
            fail("dewdrop", "what the C compiler builds in %s does not run; set CC or TMPDIR",
                 folder);
        has_sanitizers = features & 2;
        can_fill_variables = features & 1;
        if (can_build_and_run(folder)) break;
    }
    free(folder);
}
