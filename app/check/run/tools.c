#include "check/run/tools.h"

#include "check/run/dialect.h"
#include "check/run/tempdir.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static launch begin_tool(const char *folder) {
    return (launch){.variables = {"LC_ALL=C", "CCACHE_DISABLE=1"},
                    .folder = folder,
                    .writable = folder,
                    .kind = TOOL,
                    .seconds = 60,
                    .most_file_megabytes = 200};
}

run_result compile_shim(const char *support_folder) {
    launch l = begin_tool(support_folder);
    ADD(&l.command, "/bin/sh", "prepare.sh");
    return run_process(&l);
}

static void add_dialect(argument_list *c, const compiler *cc) {
    for (const char *const *flag = DIALECT_FLAGS; *flag; flag++) ADD(c, *flag);
    for (const char *const *flag = CLANG_FLAGS; *flag && cc->is_clang; flag++) ADD(c, *flag);
    ADD(c, "-iquote", ".", "-isystem", cc->support_folder);
    if (!cc->is_clang) ADD(c, "-fno-diagnostics-show-caret");
    if (!cc->is_clang && cc->version >= 14) ADD(c, "-fpermissive");
}

static void add_checks(argument_list *c, const compiler *cc, const build_options *options) {
    ADD(c, cc->is_clang ? "-fsanitize-coverage=trace-pc,no-prune" : "-fsanitize-coverage=trace-pc");
    if (options->is_sanitized) {
        ADD(c, "-fsanitize-recover=address",
            cc->is_clang ? "-fsanitize=address,array-bounds" : "-fsanitize=address,bounds-strict");
    }
    if (!cc->can_fill_variables) return;
    if (options->has_garbage) {
        ADD(c, "-ftrivial-auto-var-init=pattern");
        return;
    }
    ADD(c, "-ftrivial-auto-var-init=zero");
    if (cc->is_clang && cc->version < 16)
        ADD(c, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang");
}

/* The system's words for what the machine lacked, or NULL. Such a failure is not the student's. */
static const char *find_shortage(const run_result *run) {
    static const int SHORTAGES[] = {ENOSPC, EDQUOT, EAGAIN, ENOMEM, ENFILE, EIO, EROFS};
    if (has_succeeded(run)) return NULL;
    for (int32_t i = 0; i < COUNT(SHORTAGES); i++) {
        if (strstr(run->errors, strerror(SHORTAGES[i]))) return strerror(SHORTAGES[i]);
    }
    return strstr(run->errors, "Cannot fork"); /* as dash puts it */
}

/* Runs it beside the main source, where the student's own headers are. */
static run_result run_compiler(const workplace *w, launch *l) {
    char *const home = folder_of(w->sources->main_source);
    l->folder = home;
    l->readable[0] = w->cc->support_folder;
    l->readable[1] = w->sources->folder;
    add_dialect(&l->command, w->cc);
    run_result run = run_process(l);
    /* Another worker's program may have filled the disk for a moment. */
    if (find_shortage(&run)) {
        clear_run(&run);
        expect_room();
        run = run_process(l);
    }
    const char *const shortage = find_shortage(&run);
    if (shortage) fail("dewdrop", "the compiler could not work: %s", shortage);
    if (!has_succeeded(&run)) expect_room();
    free(home);
    return run;
}

run_result compile_and_link(const workplace *w, const build_options *options) {
    char *const script = format_text("%s/build.sh", w->cc->support_folder);
    /* Without PIE, an address in a run is one that addr2line knows. An older AddressSanitizer also
     * fails at random with PIE, where addresses are widely randomised. With `now`, the libraries'
     * functions are looked up once, and not in each run. */
    char *const linker_flags =
        format_text("-no-pie -Wl,-z,now%s%s", options->is_sanitized ? " -fsanitize=address" : "",
                    w->cc->has_gold ? " -fuse-ld=gold" : "");
    launch l = begin_tool(w->folder);
    ADD(&l.command, "/bin/sh", script, options->executable,
        options->preprocessed ? options->preprocessed : "", linker_flags);
    ADD(&l.command, "-pipe", "-gdwarf-4", "-g1", "-fno-stack-protector");
    add_checks(&l.command, w->cc, options);
    const run_result run = run_compiler(w, &l);
    free(linker_flags);
    free(script);
    return run;
}

run_result analyse_flow(const workplace *w) {
    char *const unit = format_text("%s/source-01.c", w->folder);
    launch l = begin_tool(w->folder);
    /* The shell splits a CC such as "ccache gcc". */
    ADD(&l.command, "/bin/sh", "-c", "exec ${CC:-cc} \"$@\"", "sh", unit);
    if (w->cc->is_clang) {
        ADD(&l.command, "-fsyntax-only", "-Wconditional-uninitialized");
    } else {
        ADD(&l.command, "-O1", "-S", "-o", "-");
    }
    const run_result run = run_compiler(w, &l);
    free(unit);
    return run;
}

run_result locate_addresses(const char *folder, const char *executable, const uint64_t addresses[],
                            int32_t count) {
    text_buffer typed = {0};
    for (int32_t i = 0; i < count; i++) append(&typed, "%" PRIx64 "\n", addresses[i]);
    launch l = begin_tool(folder);
    l.typed = typed.text;
    ADD(&l.command, "addr2line", "-s", "-e", executable);
    const run_result run = run_process(&l);
    free(typed.text);
    return run;
}
