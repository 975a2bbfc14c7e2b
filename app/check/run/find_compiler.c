#include "check/run/find_compiler.h"

#include "check/run/dialect.h"
#include "check/run/program.h"
#include "check/run/tempdir.h"
#include "check/run/tools.h"

#include <string.h>
#include <unistd.h>

static void write_support_files(const char *folder) {
    for (const embedded_file *file = SUPPORT_FILES; file->name; file++)
        put_file(folder, file->name, file->text, strlen(file->text));
    for (const embedded_file *file = OTHER_HEADERS; file->name; file++) {
        char *const path = format_text("%s/%s", folder, file->name);
        /* It is there already if this system ignores the letter case too. */
        if (access(path, F_OK) != 0) put_file(folder, file->name, file->text, strlen(file->text));
        free(path);
    }
}

static void prepare(compiler *cc) {
    run_result run = compile_shim(cc->support_folder);
    if (!has_succeeded(&run))
        fail("dewdrop", "cannot run the C compiler and binutils; set CC to one: %.*s",
             (int)strcspn(run.errors, "\n"), run.errors);
    cc->is_clang = strstr(run.output, "__clang_major__ ") != NULL;
    const char *const version = strstr(run.output, cc->is_clang ? "__clang_major__ " : "__GNUC__ ");
    if (version) cc->version = (int32_t)strtol(strchr(version, ' '), NULL, 10);
    cc->has_gold = strstr(run.output, "/ld.gold\n") != NULL;
    clear_run(&run);
}

static bool can_build_and_run(const compiler *cc, const char *source) {
    transcript t = {.seconds = DEFAULT_SECONDS};
    const source_files sources = {cc->support_folder, .main_source = source};
    program *const p = open_source(&t, cc, &sources, (const char *const[]){NULL});
    const run_input input = {.file = "", .typed = ""};
    const bool has_run = t.is_built && !run_on(&t, &input)->fatal.id;
    close_program(p);
    clear_transcript(&t);
    return has_run;
}

/* Tries the most useful first, which nearly always works. */
static bool find_features(compiler *cc, const char *source) {
    static const bool FEATURES[][2] = {{true, true}, {true, false}, {false, true}, {false, false}};
    const bool may_have_gold = cc->has_gold;
    for (int32_t i = 0; i < COUNT(FEATURES); i++) {
        cc->has_sanitizers = FEATURES[i][0];
        cc->can_fill_variables = FEATURES[i][1];
        cc->has_gold = may_have_gold;
        if (can_build_and_run(cc, source)) return true;
        cc->has_gold = false;
        if (may_have_gold && can_build_and_run(cc, source)) return true;
    }
    return false;
}

compiler find_compiler(void) {
    static const char EMPTY[] = "int main(void) { return 0; }\n";
#ifdef __APPLE__
    /* build.sh joins the shim to a program by editing ELF objects, and macOS has Mach-O. */
    fail("dewdrop", "C sources can be marked only on Linux; here, compile the program yourself and "
                    "check the executable");
#endif
    compiler cc = {.support_folder = make_temp_folder()};
    write_support_files(cc.support_folder);
    put_file(cc.support_folder, "empty.c", EMPTY, strlen(EMPTY));
    prepare(&cc);
    char *const empty = format_text("%s/empty.c", cc.support_folder);
    if (!find_features(&cc, empty))
        fail("dewdrop", "what the C compiler builds in %s does not run; set CC or TMPDIR",
             cc.support_folder);
    free(empty);
    return cc;
}
