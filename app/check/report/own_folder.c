#include "check/report/own_folder.h"

#include "check/text.h"
#include "common/wording.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LIST_NAME ".dewdrop-files"
#define LIST_HEADING "dewdrop files 1"

/* FNV-1a. It guards against accidents, not against forgery. */
static phrase hash_of(const char *bytes, size_t size) {
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < size; i++) hash = (hash ^ (uint8_t)bytes[i]) * UINT64_C(0x100000001B3);
    return say("%016" PRIx64, hash);
}

/* Each line is a hash and a name. Lines are only added, and a name's last line counts, so a run
 * that is cut short still leaves a true list. */
static void read_list(own_folder *folder, const char *path) {
    const file_content list = read_file(path);
    const char *rest = list.bytes;
    span line;
    if (!take_line(&rest, &line)) {
        fprintf(folder->list, "%s\n", LIST_HEADING);
    } else if (strncmp(line.text, LIST_HEADING "\n", strlen(LIST_HEADING "\n")) != 0) {
        fail(path, "it is damaged, or from a later release; choose another folder");
    }
    while (take_line(&rest, &line)) {
        const size_t digits = strcspn(line.text, " \n");
        if (digits >= line.length) continue;
        char *const name = need(strndup(line.text + digits + 1, line.length - digits - 1));
        json_object_set_new_nocheck(folder->hashes, name, json_stringn_nocheck(line.text, digits));
        free(name);
    }
    free(list.bytes);
}

own_folder open_own_folder(const char *path) {
    make_folders(path);
    char *const list = format_text("%s/" LIST_NAME, path);
    own_folder folder = {path, need(json_object()), fopen(list, "ae")};
    if (!folder.list) fail(path, "cannot write: %s", strerror(errno));
    read_list(&folder, list);
    fflush(folder.list);
    free(list);
    return folder;
}

void close_own_folder(own_folder *folder) {
    fclose(folder->list);
    json_decref(folder->hashes);
}

/* "" where there is no such file, and "?" where what is there is no plain file that we can read. */
static phrase hash_of_file(const own_folder *folder, const char *name) {
    char *const path = format_text("%s/%s", folder->path, name);
    struct stat facts;
    file_content content = {0};
    phrase hash = say("%s", lstat(path, &facts) == 0 ? "?" : "");
    if (*hash.text && S_ISREG(facts.st_mode) && try_read_file(path, &content) == 0)
        hash = hash_of(content.bytes, content.size);
    free(content.bytes);
    free(path);
    return hash;
}

static bool is_listed(const own_folder *folder, const char *name, phrase hash) {
    const char *const listed = json_string_value(json_object_get(folder->hashes, name));
    return listed && strcmp(listed, hash.text) == 0;
}

bool is_own_file(const own_folder *folder, const char *name) {
    return is_listed(folder, name, hash_of_file(folder, name));
}

static void write_bytes(const char *path, const char *bytes, size_t size) {
    char *const parent = folder_of(path);
    make_folders(parent);
    free(parent);
    FILE *const file = fopen(path, "wb");
    if (file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0) return;
    const int failure = errno;
    if (file) unlink(path);
    fail(path, "cannot write: %s", strerror(failure));
}

bool try_put_own_file(own_folder *folder, const char *name, const char *bytes, size_t size) {
    const phrase old = hash_of_file(folder, name);
    const phrase hash = hash_of(bytes, size);
    if (strcmp(old.text, hash.text) == 0) return true;
    if (*old.text && !is_listed(folder, name, old)) return false;
    char *const path = format_text("%s/%s", folder->path, name);
    write_bytes(path, bytes, size);
    json_object_set_new_nocheck(folder->hashes, name, json_string(hash.text));
    if (fprintf(folder->list, "%s %s\n", hash.text, name) < 0 || fflush(folder->list) != 0)
        fail(folder->path, "cannot write: %s", strerror(errno));
    free(path);
    return true;
}

char *put_own_file(own_folder *folder, const char *name, const char *bytes, size_t size) {
    const char *const ending = strrchr(name, '.');
    char *taken = need(strdup(name));
    for (int32_t number = 2; !try_put_own_file(folder, taken, bytes, size); number++) {
        free(taken);
        taken = format_text("%.*s (%d)%s", (int)(ending - name), name, number, ending);
    }
    if (strcmp(taken, name) != 0)
        fprintf(stderr, "%s/%s is not as Dewdrop wrote it, so it stays. The new one is %s.\n",
                folder->path, name, taken);
    return taken;
}

void remove_own_file(own_folder *folder, const char *name) {
    char *const path = format_text("%s/%s", folder->path, name);
    if (is_own_file(folder, name)) unlink(path);
    free(path);
}
