/* Goes through what the teacher named twice: first to list it, and then, once it is known whose
 * each file is, to unpack only the sources that marking needs. */
#include "check/run/source_text.h"
#include "check/run/tempdir.h"
#include "check/submission/c_tokens.h"
#include "check/submission/file_walk.h"
#include "check/submission/hand_in.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum { MISSING, FOLDER, PACKED_FILE, SOURCE_FILE, EXECUTABLE, OTHER_FILE } operand_kind;

typedef struct {
    const char *path;
    char *name; /* its last part, under which it is walked */
    operand_kind kind;
    int failure;
} operand;

typedef struct {
    file_list files;
    int32_t operand;
} walk_state;

static operand inspect_operand(const char *path) {
    operand o = {path, .kind = OTHER_FILE};
    struct stat facts;
    char *const real = realpath(path, NULL);
    if (!real || stat(real, &facts) != 0) {
        o.kind = MISSING;
        o.failure = errno;
    } else if (S_ISDIR(facts.st_mode)) {
        o.kind = FOLDER;
    } else if (has_ending(path, ".c") || has_cpp_ending(path)) {
        o.kind = SOURCE_FILE;
    } else if (S_ISREG(facts.st_mode) &&
               (has_archive_ending(path) || (access(path, X_OK) != 0 && is_archive(path)))) {
        o.kind = PACKED_FILE;
    } else if (access(path, X_OK) == 0) {
        o.kind = EXECUTABLE;
    }
    const char *const name = name_of(o.kind == FOLDER ? real : path);
    o.name = need(strdup(*name ? name : "folder"));
    free(real);
    return o;
}

static void walk_operands(const download *given, const operand all[], walk_state *state,
                          void (*visit)(void *, const found_file *)) {
    const file_walk w = {visit, state, given->code_page};
    for (state->operand = 0; state->operand < given->count; state->operand++) {
        const operand *const o = &all[state->operand];
        if (o->kind == MISSING || o->kind == EXECUTABLE) {
            visit(state, &(found_file){.path = o->name});
        } else {
            walk_files(&w, o->path, o->name, o->kind == PACKED_FILE);
        }
    }
    if (stop_signal()) give_up();
}

/* ---- The two walks ---- */

static bool has_main(const found_file *file) {
    if (!file->bytes || has_ending(file->path, ".h")) return false;
    char *const text = decode_source(file->bytes, file->size);
    const bool has_it = strstr(text, "main") && defines_main(text);
    free(text);
    return has_it;
}

static void list_file(void *context, const found_file *file) {
    walk_state *const state = context;
    file_list *const all = &state->files;
    all->items = grow(all->items, &all->capacity, all->count + 1, sizeof(listed_file));
    all->items[all->count++] =
        (listed_file){state->operand, need(strdup(file->path)), file->is_folder, has_main(file),
                      .trouble = file->trouble};
}

/* The copy is decoded, since the compiler reads a header by itself. A name that no file here can
 * have is left out, and the hand-in is then without it. */
static void write_copy(const char *path, const char *bytes, size_t size) {
    char *const text = decode_source(bytes, size);
    char *const parent = folder_of(path);
    errno = try_make_folders(parent);
    FILE *const file = errno == 0 ? fopen(path, "w") : NULL;
    const bool is_written = file && fputs(text, file) != EOF;
    if (((file && fclose(file) != 0) || !is_written) && (errno == ENOSPC || errno == EDQUOT))
        fail(parent, "cannot write: %s", strerror(errno));
    free(parent);
    free(text);
}

static void unpack_file(void *context, const found_file *file) {
    const walk_state *const state = context;
    const listed_file key = {state->operand, .path = (char *)file->path};
    const listed_file *listed =
        bsearch(&key, state->files.items, (size_t)state->files.count, sizeof key, compare_files);
    if (!listed || !file->bytes) return;
    /* An archive can have one path twice. */
    while (listed > state->files.items && compare_files(listed - 1, &key) == 0) listed--;
    for (; listed < state->files.items + state->files.count && compare_files(listed, &key) == 0;
         listed++) {
        for (int32_t i = 0; i < listed->copy_count; i++)
            write_copy(listed->copies[i], file->bytes, file->size);
    }
}

/* ---- A source that is named by itself ---- */

/* Copies the file, unless it is a program, and then what it includes from its folder or below. */
static void copy_with_includes(const char *home, const char *name, const char *folder,
                               bool is_main) {
    char *const from = format_text("%s/%s", home, name);
    char *const to = format_text("%s/%s", folder, name);
    file_content content = {0};
    const bool is_new = is_main || access(to, F_OK) != 0;
    const bool is_allowed =
        !strstr(name, "../") && (has_ending(name, ".h") || has_ending(name, ".c"));
    const bool is_read = is_new && is_allowed && try_read_file(from, &content) == 0;
    char *const text = is_read ? decode_source(content.bytes, content.size) : NULL;
    if (text && (is_main || !defines_main(text))) {
        write_copy(to, content.bytes, content.size);
        const char *rest = text;
        for (span line; take_line(&rest, &line);) {
            const char *const quote = find_in(line, "include") ? find_in(line, "\"") : NULL;
            if (!quote) continue;
            char *const included = format_text("%.*s%.*s", (int)(name_of(name) - name), name,
                                               (int)strcspn(quote + 1, "\"\n"), quote + 1);
            copy_with_includes(home, included, folder, false);
            free(included);
        }
    }
    free(text);
    free(content.bytes);
    free(to);
    free(from);
}

/* Its neighbours may be classmates' sources, so it gets only those that it includes. */
static void add_includes(const operand *source, const hand_in *work) {
    char *const home = folder_of(source->path);
    copy_with_includes(home, source->name, work->programs[0].folder, true);
    free(home);
}

/* ---- Hand-ins ---- */

static hand_in make_hand_in(const download *given, const operand *o, const student_files *student) {
    const char *const below = student->first->path + strlen(o->name);
    const int32_t below_length = student->path_length - (int32_t)strlen(o->name);
    const int32_t slash = has_ending(o->path, "/") && below_length > 0;
    hand_in work = {format_text("%s%.*s", o->path, below_length - slash, below + slash),
                    need(strdup(student->who.student)),
                    need(strdup(student->who.name)),
                    need(strdup(student->who.id)),
                    .site = student->who.site,
                    .is_late = student->who.is_late,
                    .is_from_download = student->is_in_class};
    const bool is_by_itself = !student->is_in_class;
    work.is_foreign = is_by_itself && (o->kind == MISSING || o->kind == OTHER_FILE);
    if (work.is_foreign) {
        work.trouble =
            o->kind == MISSING
                ? format_text("cannot read: %s", strerror(o->failure))
                : format_text(
                      "cannot be run; expected an executable, a .c file, a folder or a zip");
    } else if (is_by_itself && o->kind == EXECUTABLE) {
        work.programs[0].path = need(realpath(o->path, NULL));
        work.program_count = 1;
    } else {
        find_programs(student, given->source_name, &work);
        if (is_by_itself && o->kind == SOURCE_FILE && !work.trouble) add_includes(o, &work);
    }
    return work;
}

static void expect_unpacked(hand_in *work) {
    for (int32_t i = 0; i < work->program_count && !work->trouble; i++) {
        const candidate *const c = &work->programs[i];
        if (!c->folder || access(c->path, R_OK) == 0) continue;
        work->trouble = format_text("%s cannot be unpacked under its name", c->name);
        work->is_our_trouble = true;
    }
}

static bool has_namesake(const hand_in_list *all, int32_t index, int32_t among) {
    for (int32_t i = 0; i < among; i++) {
        if (i != index && strcasecmp(all->items[i].student, all->items[index].student) == 0)
            return true;
    }
    return false;
}

/* Those of one name, as in ali/bubbles.c and eva/bubbles.c, go by their paths. */
static void tell_namesakes_apart(hand_in_list *all) {
    bool *const shares_name = need(calloc((size_t)all->count + 1, sizeof(bool)));
    for (int32_t i = 0; i < all->count; i++) shares_name[i] = has_namesake(all, i, all->count);
    for (int32_t i = 0; i < all->count; i++) {
        hand_in *const item = &all->items[i];
        for (int32_t try = 1; shares_name[i] && (try == 1 || has_namesake(all, i, i)); try++) {
            free(item->student);
            item->student = format_text(try == 1 ? "%s" : "%s (%d)", item->place, try);
        }
    }
    free(shares_name);
}

static char *summarise(const student_list *students, const hand_in_list *all) {
    const student_files *in_class = NULL;
    int32_t without_program = 0;
    int32_t unread = 0;
    for (int32_t i = 0; i < all->count; i++) {
        const student_files *const s = &students->items[i];
        if (s->is_in_class && (!in_class || s->who.site != NO_SITE)) in_class = s;
        unread += all->items[i].is_our_trouble;
        without_program += all->items[i].trouble && !all->items[i].is_our_trouble;
    }
    if (!in_class) return NULL;
    text_buffer text = {0};
    append(&text, "%d student%s, in %s", all->count, all->count == 1 ? "" : "s",
           name_site(in_class->who.site));
    if (without_program > 0) append(&text, "; %d sent no program", without_program);
    if (unread > 0) append(&text, "; %d could not be read", unread);
    if (students->left_out.length > 0)
        append(&text, "; taken as nobody's: %s", students->left_out.text);
    return finish_text(&text);
}

static void refuse_doubt(const operand all[], const file_list *files,
                         const student_list *students) {
    if (students->ambiguous)
        fail(all[students->ambiguous->operand].path,
             "this could be one student's work or several students'; say which with --layout one "
             "or --layout class");
    for (const listed_file *file = files->items; file < files->items + files->count; file++) {
        const operand *const o = &all[file->operand];
        if (!file->trouble || strcmp(file->path, o->name) != 0) continue;
        for (const student_files *s = students->items; s < students->items + students->count; s++) {
            if (s->first->operand == file->operand && s->path_length > (int32_t)strlen(o->name))
                fail(o->path,
                     "it is damaged or cut short, so students may be missing; download it again");
        }
    }
}

static void clear_files(file_list *files) {
    for (listed_file *file = files->items; file < files->items + files->count; file++) {
        for (int32_t i = 0; i < file->copy_count; i++) free(file->copies[i]);
        free(file->copies);
        free(file->path);
    }
    free(files->items);
}

hand_in_list find_hand_ins(const download *given) {
    operand *const operands = need(calloc((size_t)given->count, sizeof *operands));
    for (int32_t i = 0; i < given->count; i++) operands[i] = inspect_operand(given->paths[i]);
    walk_state state = {.operand = 0};
    walk_operands(given, operands, &state, list_file);
    if (state.files.items)
        qsort(state.files.items, (size_t)state.files.count, sizeof(listed_file), compare_files);
    student_list students = find_students(&state.files, given->source_name, given->layout);
    refuse_doubt(operands, &state.files, &students);
    if (students.count == 0) fail(given->paths[0], "it holds no hand-in");

    hand_in_list all = {.items = need(calloc((size_t)students.count, sizeof(hand_in)))};
    for (const student_files *s = students.items; s < students.items + students.count; s++)
        all.items[all.count++] = make_hand_in(given, &operands[s->first->operand], s);
    walk_operands(given, operands, &state, unpack_file);
    for (int32_t i = 0; i < all.count; i++) expect_unpacked(&all.items[i]);
    tell_namesakes_apart(&all);
    all.summary = summarise(&students, &all);

    clear_students(&students);
    clear_files(&state.files);
    for (int32_t i = 0; i < given->count; i++) free(operands[i].name);
    free(operands);
    return all;
}

static void clear_candidate(candidate *c) {
    for (int32_t i = 0; i < c->other_count; i++) free(c->others[i]);
    free(c->others);
    free(c->name);
    free(c->folder);
    free(c->path);
    free(c->misnaming);
}

void clear_hand_ins(hand_in_list *list) {
    for (hand_in *work = list->items; work < list->items + list->count; work++) {
        char *const texts[] = {work->place, work->student, work->name,
                               work->id,    work->trouble, work->remark};
        for (int32_t i = 0; i < COUNT(texts); i++) free(texts[i]);
        for (int32_t i = 0; i < work->program_count; i++) clear_candidate(&work->programs[i]);
    }
    free(list->items);
    free(list->summary);
}
