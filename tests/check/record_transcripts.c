/* Usage: record_transcripts FILE...   Runs each stored transcript's program, and writes it anew.
 * To add one, make a file that has only its first line. */
#include "stored_transcript.h"

#include "check/run/find_compiler.h"
#include "check/run/program.h"
#include "check/run/sandbox.h"
#include "check/run/tempdir.h"
#include "system/atomic_file.h"

#include <string.h>

static void record(const compiler *cc, const char *path) {
    transcript t = {.seconds = DEFAULT_SECONDS};
    const stored_transcript stored = read_stored(&t.memory, path);
    const char *const source = pool_text(&t.memory, "%s/%s", PROJECT, stored.source_path.text);
    const char *const folder =
        pool_text(&t.memory, "%.*s", (int)(name_of(source) - source - 1), source);
    program *const p = open_source(&t, cc, &(source_files){.folder = folder, .main_source = source},
                                   stored.task->files);
    if (!t.is_built) fail(source, "it does not compile");
    free_result(grade_stored(&stored, &t));
    const char *const text = pool_adopt(&t.memory, write_stored(&stored, &t));
    write_file(path, text, strlen(text));
    close_program(p);
    clear_transcript(&t);
}

int main(int count, char *arguments[]) {
    open_tempdir();
    start_confining(false);
    const compiler cc = find_compiler();
    for (int i = 1; i < count; i++) record(&cc, arguments[i]);
    free(cc.support_folder);
    close_tempdir();
}
