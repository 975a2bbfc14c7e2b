#include "cli/records.h"

#include "cli/bubbles.h"
#include "system/atomic_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool names_folder(const char *path) {
    struct stat facts;
    return (*path && path[strlen(path) - 1] == '/') ||
           (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode));
}

char *record_in_folder(const char *folder, const char *file, int32_t number) {
    const char *const name = strcmp(file, "-") == 0 ? "board" : name_of(file);
    const char *const dot = strrchr(name, '.');
    const int length = (int)(dot && dot != name ? (size_t)(dot - name) : strlen(name));
    const char *const gap = *folder && folder[strlen(folder) - 1] == '/' ? "" : "/";
    return number > 0 ? format_text("%s%s%.*s-%d.record", folder, gap, length, name, number)
                      : format_text("%s%s%.*s.record", folder, gap, length, name);
}

typedef struct {
    int64_t score;
    int32_t left;
} result;

static const result NONE = {INT64_MIN, INT32_MAX};

/* NONE where the path holds no finished game. */
static result result_at(const dew_game *game, const char *path) {
    struct stat facts;
    if (strcmp(path, "-") == 0 || stat(path, &facts) != 0 || !S_ISREG(facts.st_mode) ||
        facts.st_size == 0)
        return NONE;
    const file_content content = read_file(path);
    dew_board_set *set;
    dew_error error;
    const dew_status status = dew_board_set_read(content.bytes, content.size, &set, &error);
    free(content.bytes);
    if (status == DEW_NO_MEMORY || status == DEW_LATER_VERSION) insist(status, path, &error);
    if (status != DEW_OK || !dew_board_set_record(set) ||
        !dew_game_is_same_puzzle(dew_board_set_record(set), game)) {
        fail(path, "is there already, and is not a record of this board under these rules; "
                   "expected another name");
    }
    const dew_game *const kept = dew_board_set_record(set);
    const result found =
        dew_game_is_over(kept) ? (result){dew_game_score(kept), dew_game_bubbles_left(kept)} : NONE;
    dew_board_set_free(set);
    return found;
}

void expect_room_for_record(const dew_game *game, const char *path) {
    char *const folder = folder_of(path);
    if (strcmp(path, "-") != 0 && access(path, W_OK) != 0 && access(folder, W_OK) != 0)
        fail(path, "cannot write: %s", strerror(errno));
    free(folder);
    result_at(game, path);
}

void keep_better_record(const dew_game *game, bool clears, const char *path) {
    if (strcmp(path, "-") == 0) {
        save_game(game, path);
        return;
    }
    atomic_file file;
    int failure = open_atomic_file(path, &file);
    if (failure != 0) fail(path, "cannot write: %s", strerror(failure));
    if (file.lock_failure != 0) {
        discard_atomic_file(&file);
        fail(path, "cannot lock: %s", strerror(file.lock_failure));
    }
    const result there = result_at(game, path);
    const int32_t fewer_left = clears ? there.left - dew_game_bubbles_left(game) : 0;
    if (fewer_left < 0 || (fewer_left == 0 && dew_game_score(game) <= there.score)) {
        if (fewer_left < 0 || dew_game_score(game) < there.score)
            fprintf(stderr, "%s: kept, as it scores %" PRId64 " with %d left\n", path, there.score,
                    there.left);
        discard_atomic_file(&file);
        return;
    }
    char *record;
    dew_game_write(game, &record, NULL);
    failure = commit_atomic_file(&file, record, strlen(need(record)));
    if (failure != 0) fail(path, "cannot write: %s", strerror(failure));
    dew_free(record);
}
