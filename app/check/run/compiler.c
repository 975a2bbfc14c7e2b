#include "check/run/compiler.h"

#include "check/run/embedded.h"
#include "check/run/tempdir.h"
#include "check/text.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum { MOST_UNITS = 16 };

/* ---- Calling it ---- */

static void add_argument(launch *l, const char *argument) {
    int32_t count = 0;
    while (l->arguments[count]) count++;
    assert(count + 1 < MOST_ARGUMENTS);
    l->arguments[count] = argument;
}

#define ADD(l, ...)                                                                                \
    for (const char *const *next = (const char *const[]){__VA_ARGS__, NULL}; *next; next++)        \
    add_argument(l, *next)

static launch begin_tool(const char *folder, const char *writable) {
    return (launch){.variables = {"LC_ALL=C", "CCACHE_DISABLE=1"},
                    .folder = folder,
                    .writable = writable,
                    .sees = TOOLS,
                    .seconds = 60,
                    .most_file_megabytes = 200};
}

/* The shell splits a CC such as "ccache gcc". */
static launch begin_compiler(const char *folder, const char *writable) {
    launch l = begin_tool(folder, writable);
    ADD(&l, "/bin/sh", "-c", "exec ${CC:-cc} \"$@\"", "sh");
    return l;
}

/* Newer compilers refuse what beginners' compilers only warn of, and C23 takes `bool` away. */
static void add_dialect(launch *l, const compiler *cc) {
    ADD(l, "-std=gnu17", "-fcommon", "-fgnu89-inline", "-Wall", "-iquote", ".", "-isystem",
        cc->support_folder);
    if (cc->is_clang) {
        ADD(l, "-Wno-unknown-warning-option", "-Wno-error=implicit-function-declaration",
            "-Wno-error=implicit-int", "-Wno-error=int-conversion",
            "-Wno-error=incompatible-pointer-types",
            "-Wno-error=incompatible-function-pointer-types", "-Wno-error=return-type",
            "-Wno-error=return-mismatch");
    } else if (cc->version >= 14) {
        ADD(l, "-fpermissive");
    }
}

static void add_checks(launch *l, const compiler *cc, filling fill) {
    if (cc->has_sanitizers) {
        ADD(l, "-fsanitize-recover=address",
            cc->is_clang ? "-fsanitize=address,array-bounds" : "-fsanitize=address,bounds-strict");
    }
    if (!cc->can_fill_variables) return;
    ADD(l, fill == ZEROS ? "-ftrivial-auto-var-init=zero" : "-ftrivial-auto-var-init=pattern");
    if (cc->is_clang && cc->version < 16 && fill == ZEROS)
        ADD(l, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang");
}

/* Runs it beside the main source, where the student's own headers are. */
static run_result run_on_units(const build *b, launch *l) {
    char *const home = folder_of(b->sources.main_source);
    l->folder = home;
    l->readable[0] = b->cc->support_folder;
    l->readable[1] = b->sources.folder;
    add_dialect(l, b->cc);
    for (int32_t i = 0; i < b->unit_count; i++) ADD(l, b->units[i]);
    ADD(l, "-lm");
    const run_result run = run_process(l);
    free(home);
    return run;
}

/* ---- Building ---- */

/* Returns the executable's path, or NULL. */
static char *link_units(const build *b, filling fill, char **messages) {
    char *const executable = format_text("%s/%s", b->folder, fill == ZEROS ? "program" : "garbage");
    char *const shim = format_text("%s/shim.o", b->cc->support_folder);
    launch l = begin_compiler(NULL, b->folder);
    add_checks(&l, b->cc, fill);
    /* Without PIE, an address in a sanitizer's report is one that addr2line knows. An older
     * AddressSanitizer also fails at random with PIE, where addresses are widely randomised. */
    ADD(&l, "-gdwarf-4", "-no-pie", "-include", "prelude.h", "-o", executable, shim);
    const launch before = l;
    run_result run = run_on_units(b, &l);
    /* Another worker's program may have filled the disk for a moment. */
    if (strstr(run.errors, "No space left")) {
        clear_run(&run);
        expect_room();
        l = before;
        run = run_on_units(b, &l);
    }
    const bool is_built = has_succeeded(&run);
    free(*messages);
    *messages = need(strdup(run.errors));
    clear_run(&run);
    free(shim);
    if (is_built) return executable;
    free(executable);
    return NULL;
}

char *name_in_messages(const char *path) {
    text_buffer name = {0};
    char *const escaped = escape(name_of(path));
    for (const char *at = escaped; *at != '\0'; at++)
        append(&name, "%c", strchr("\"\\", *at) ? '_' : *at);
    free(escaped);
    return finish_text(&name);
}

/* The compiler gets a copy, as it would take UP.C for C++ and @Ali.c for a list of options. */
static void add_unit(build *b, const char *path) {
    const file_content source = read_file(path);
    char *const name = name_in_messages(path);
    const size_t mark = strncmp(source.bytes, "\uFEFF", 3) == 0 ? 3 : 0;
    char *const copy = format_text("#line 1 \"%s\"\n%s", name, source.bytes + mark);
    char *const unit = format_text("%s/source-%d.c", b->folder, b->unit_count + 1);
    put_file(b->folder, name_of(unit), copy, strlen(copy));
    b->units[b->unit_count++] = unit;
    free(copy);
    free(name);
    free(source.bytes);
}

build build_program(const compiler *cc, const source_files *sources) {
    build b = {cc, *sources, make_temp_folder(), .units = need(calloc(MOST_UNITS, sizeof(char *)))};
    add_unit(&b, sources->main_source);
    b.executable = link_units(&b, ZEROS, &b.messages);
    const bool lacks_functions = b.messages && strcasestr(b.messages, "undefined");
    if (b.executable || !lacks_functions || sources->other_count == 0) return b;
    for (int32_t i = 0; i < sources->other_count && b.unit_count < MOST_UNITS; i++)
        add_unit(&b, sources->others[i]);
    b.executable = link_units(&b, ZEROS, &b.messages);
    return b;
}

char *rebuild_with_garbage(const build *b) {
    char *messages = NULL;
    char *const executable = link_units(b, GARBAGE, &messages);
    free(messages);
    return executable;
}

/* ---- Asking about a build ---- */

static char *take_output(run_result run) {
    char *const output = has_succeeded(&run) ? need(strdup(run.output)) : NULL;
    clear_run(&run);
    return output;
}

char *preprocess(const build *b) {
    launch l = begin_compiler(NULL, b->folder);
    ADD(&l, "-E");
    return take_output(run_on_units(b, &l));
}

char *analyse(const build *b) {
    char *const unused = format_text("%s/optimised", b->folder);
    launch l = begin_compiler(NULL, b->folder);
    ADD(&l, "-O2", "-o", unused);
    if (b->cc->is_clang) ADD(&l, "-Wconditional-uninitialized");
    const run_result run = run_on_units(b, &l);
    free(run.output);
    free(unused);
    return run.errors;
}

char *locate_addresses(const build *b, const uint64_t addresses[], int32_t count) {
    text_buffer typed = {0};
    for (int32_t i = 0; i < count; i++) append(&typed, "%" PRIx64 "\n", addresses[i]);
    launch l = begin_tool(b->folder, b->folder);
    l.typed = typed.text;
    ADD(&l, "addr2line", "-s", "-e", b->executable);
    char *const places = take_output(run_process(&l));
    free(typed.text);
    return places;
}

/* ---- Finding what it can do ---- */

static char *run_or_fail(const launch *l) {
    const run_result run = run_process(l);
    if (!has_succeeded(&run))
        fail("dewdrop", "cannot run the C compiler; set CC to one: %.*s",
             (int)strcspn(run.errors, "\n"), run.errors);
    return take_output(run);
}

static void identify(compiler *cc) {
    launch l = begin_compiler(cc->support_folder, cc->support_folder);
    ADD(&l, "-dM", "-E", "prelude.h");
    char *const macros = run_or_fail(&l);
    cc->is_clang = strstr(macros, "__clang_major__ ") != NULL;
    const char *const version = strstr(macros, cc->is_clang ? "__clang_major__ " : "__GNUC__ ");
    if (version) cc->version = (int32_t)strtol(strchr(version, ' '), NULL, 10);
    free(macros);
}

static bool can_build_and_run(const compiler *cc, const char *source) {
    build b = build_program(cc, &(source_files){cc->support_folder, .main_source = source});
    program p = {b.executable, true, ZEROS, (const char *const[]){NULL}, .seconds = 10};
    run_result run = b.executable ? run_program(&p, &(program_input){.file = ""}) : (run_result){0};
    const bool has_run = has_succeeded(&run);
    stop_program(&p);
    clear_run(&run);
    free(p.folder);
    free(b.units[0]);
    free(b.units);
    free(b.folder);
    free(b.executable);
    free(b.messages);
    return has_run;
}

compiler find_compiler(void) {
    static const char EMPTY[] = "int main(void) { return 0; }\n";
    compiler cc = {.support_folder = make_temp_folder()};
    for (const embedded_file *file = SUPPORT_FILES; file->name; file++)
        put_file(cc.support_folder, file->name, file->text, strlen(file->text));
    /* Windows ignores the letter case. Where this system does too, the link is not needed. */
    char *const capitalised = format_text("%s/Windows.h", cc.support_folder);
    if (symlink("windows.h", capitalised) != 0 && errno != EEXIST)
        fail(capitalised, "cannot write: %s", strerror(errno));
    free(capitalised);
    identify(&cc);
    launch l = begin_compiler(cc.support_folder, cc.support_folder);
    ADD(&l, "-std=gnu17", "-w", "-c", "shim.c");
    free(run_or_fail(&l));

    put_file(cc.support_folder, "empty.c", EMPTY, strlen(EMPTY));
    char *const empty = format_text("%s/empty.c", cc.support_folder);
    static const bool FEATURES[][2] = {{true, true}, {true, false}, {false, true}, {false, false}};
    bool works = false;
    for (int32_t i = 0; i < COUNT(FEATURES) && !works; i++) {
        cc.has_sanitizers = FEATURES[i][0];
        cc.can_fill_variables = FEATURES[i][1];
        works = can_build_and_run(&cc, empty);
    }
    if (!works)
        fail("dewdrop", "what the C compiler builds in %s does not run; set CC or TMPDIR",
             cc.support_folder);
    free(empty);
    return cc;
}
