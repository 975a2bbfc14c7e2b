#include "check/report/feedback.h"

#include "check/grade/packed_result.h"
#include "check/page/pages.h"
#include "check/report/gradebook.h"
#include "check/report/moodle_zip.h"
#include "check/report/student_report.h"

#include <assert.h>
#include <string.h>
#include <wctype.h>

/* ---- The stored results ---- */

static phrase name_stored(int32_t index) {
    return say(".dewdrop-results/%d", index + 1);
}

feedback open_feedback(const char *path, const exercise *task) {
    feedback f = {open_own_folder(path), .task = task};
    for (;;) {
        char *const stored = format_text("%s/%s", path, name_stored(f.stored.count).text);
        file_content file;
        const bool exists = try_read_file(stored, &file) == 0;
        const bool is_own = is_own_file(&f.folder, name_stored(f.stored.count).text);
        result *const r = exists && is_own ? unpack_result(file.bytes) : NULL;
        if (exists && !r)
            fail(stored, "it is damaged, or from a later release; choose another folder");
        free(stored);
        if (!exists) return f;
        if (strcmp(r->file_name, task->files[0]) != 0)
            fail(path, "it holds the reports of the other exercise; choose another folder");
        add_result(&f.stored, r);
    }
}

static void take_over(result *r, const result *old) {
    decide(r, old->decision);
    r->replaced = old->replaced;
    if (!old->source || (r->source && strcmp(r->source, old->source) == 0)) return;
    r->replaced =
        pool_text(&r->memory, "This replaces another program, for which the checker gave %d.%s",
                  old->checked_mark,
                  old->decision.change ? " Your decision on that one was carried over." : "");
    char *const student = escape(r->student);
    fprintf(stderr, "%s: %s\n", student, r->replaced);
    free(student);
}

result_list merge_results(const feedback *f, const result_list *marked) {
    result_list class = {0};
    for (int32_t i = 0; i < f->stored.count; i++) add_result(&class, f->stored.items[i]);
    for (int32_t i = 0; i < marked->count; i++) {
        result *const r = marked->items[i];
        int32_t place = 0;
        while (place < f->stored.count && strcmp(f->stored.items[place]->student, r->student) != 0)
            place++;
        if (place >= f->stored.count) {
            add_result(&class, r);
            continue;
        }
        take_over(r, f->stored.items[place]);
        assert(class.items);
        class.items[place] = r;
    }
    return class;
}

void close_feedback(feedback *f) {
    clear_results(&f->stored);
    close_own_folder(&f->folder);
}

/* ---- The files ---- */

/* Windows and macOS take two names for one if they differ only in their capitals. */
static phrase fold_name(const char *name) {
    wchar_t letters[sizeof(phrase)] = {0};
    mbstowcs(letters, name, COUNT(letters) - 1);
    for (wchar_t *at = letters; *at != L'\0'; at++) *at = (wchar_t)towlower((wint_t)*at);
    phrase folded = {""};
    wcstombs(folded.text, letters, sizeof folded.text - 1);
    return folded;
}

/* What each student's files are called, without the ending. The first to come keeps the plain name,
 * and the order never changes, so neither does a name. */
static const char **name_files(pool *memory, const result_list *class) {
    enum { MOST_BYTES = 150 };
    const char **const stems = pool_alloc(memory, (size_t) class->count * sizeof *stems);
    json_t *const taken = need(json_pack("{sb sb}", "index", true, "grades", true));
    for (int32_t i = 0; i < class->count; i++) {
        char *const name = pool_adopt(memory, escape(class->items[i]->student));
        size_t length = MIN(strlen(name), MOST_BYTES);
        while (((uint8_t)name[length] & 0xC0) == 0x80) length--;
        name[length] = '\0';
        for (char *at = name; (at = strpbrk(at, "/\\:*?\"<>|"));) *at = '_';
        if (*name == '.') *name = '_';
        stems[i] = name;
        for (int32_t number = 2; json_object_get(taken, fold_name(stems[i]).text); number++)
            stems[i] = pool_text(memory, "%s-%d", name, number);
        json_object_set_new_nocheck(taken, fold_name(stems[i]).text, json_true());
    }
    json_decref(taken);
    return stems;
}

/* Frees the text. The name that it got is in the pool. */
static const char *put_text(feedback *f, pool *memory, const char *name, char *text) {
    const char *const taken =
        pool_adopt(memory, put_own_file(&f->folder, name, text, strlen(text)));
    free(text);
    return taken;
}

static void store_result(feedback *f, const result *r, int32_t index) {
    const text_buffer packed = pack_result(r);
    if (!try_put_own_file(&f->folder, name_stored(index).text, packed.text, (size_t)packed.length))
        fail(f->folder.path, "%s is damaged; choose another folder", name_stored(index).text);
    free(packed.text);
}

/* An earlier run may have had more pairs, whose pages go. */
static const char **put_likeness_pages(feedback *f, pool *memory, const comparison *sources,
                                       const likeness_list *pairs) {
    const char **const files = pool_alloc(memory, (size_t)pairs->count * sizeof *files);
    for (int32_t i = 0; i < sources->count; i++) {
        const phrase name = say("lookalikes/%d.html", i + 1);
        if (i < pairs->count) {
            files[i] =
                put_text(f, memory, name.text, write_likeness_page(sources, &pairs->items[i]));
        } else {
            remove_own_file(&f->folder, name.text);
        }
    }
    return files;
}

void write_feedback(feedback *f, const result_list *class) {
    pool memory = {0};
    const char **const stems = name_files(&memory, class);
    const char **const pages = pool_alloc(&memory, (size_t) class->count * sizeof *pages);
    for (int32_t i = 0; i < class->count; i++) {
        const result *const r = class->items[i];
        store_result(f, r, i);
        put_text(f, &memory, pool_text(&memory, "%s.txt", stems[i]), write_report(r));
        pages[i] =
            put_text(f, &memory, pool_text(&memory, "%s.html", stems[i]), write_student_page(r));
    }
    comparison sources = compare_sources(class, f->task);
    const char *const sheet = pool_adopt(&memory, write_grade_sheet(class, &sources));
    /* Without the byte-order mark, Excel garbles accents. */
    if (strcmp(put_text(f, &memory, "grades.csv", format_text("\uFEFF%s", sheet)), "grades.csv") !=
        0)
        fputs("No mark is read from grades.csv. To change one, use --adjust.\n", stderr);
    const text_buffer zip = write_moodle_zip(class);
    if (zip.text)
        free(put_own_file(&f->folder, "moodle-feedback.zip", zip.text, (size_t)zip.length));
    free(zip.text);

    const likeness_list pairs = group_lookalikes(&sources);
    const class_view view = {f->task,  class,  pages,
                             &sources, &pairs, put_likeness_pages(f, &memory, &sources, &pairs)};
    const char *const index = put_text(f, &memory, "index.html", write_class_page(&view));
    fprintf(stderr, "To review the class, open %s/%s.\n", f->folder.path, index);
    free(pairs.items);
    clear_comparison(&sources);
    clear_pool(&memory);
}
