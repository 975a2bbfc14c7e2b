#include "check/submission/entries.h"

#include "check/submission/file_walk.h"

#include <string.h>

int compare_files(const void *one, const void *other) {
    const listed_file *const a = one;
    const listed_file *const b = other;
    if (a->operand != b->operand) return a->operand - b->operand;
    size_t i = 0;
    while (a->path[i] == b->path[i] && a->path[i] != '\0') i++;
    /* A slash sorts first, so that a folder's files stay together. */
    return (a->path[i] == '/' ? 1 : (uint8_t)a->path[i]) -
           (b->path[i] == '/' ? 1 : (uint8_t)b->path[i]);
}

static bool is_in(const folder_entry *e, const listed_file *file) {
    if (file->operand != e->first->operand) return false;
    if (strncmp(file->path, e->first->path, (size_t)e->path_length) != 0) return false;
    return file->path[e->path_length] == '\0' || file->path[e->path_length] == '/';
}

static bool may_be_program(const listed_file *file) {
    if (!file->trouble) return file->has_main;
    return has_archive_ending(file->path) || has_ending(file->path, ".c");
}

/* The entries' names begin at `start` in each path. */
static entry_list group_files(listed_file *first, const listed_file *end, int32_t start) {
    entry_list all = {0};
    for (listed_file *file = first; file < end; file++) {
        if ((int32_t)strlen(file->path) < start) continue; /* the folder itself */
        if (all.count == 0 || !is_in(&all.items[all.count - 1], file)) {
            const int32_t length = (int32_t)strcspn(file->path + start, "/");
            all.items = grow(all.items, &all.capacity, all.count + 1, sizeof(folder_entry));
            folder_entry *const added = &all.items[all.count++];
            *added = (folder_entry){file, .path_length = start + length};
            snprintf(added->name, sizeof added->name, "%.*s", length, file->path + start);
        }
        folder_entry *const e = &all.items[all.count - 1];
        e->end = file + 1;
        e->is_folder |= file->is_folder || file->path[e->path_length] == '/';
        e->has_work |= may_be_program(file);
    }
    return all;
}

entry_list list_operands(const file_list *all) {
    return group_files(all->items, all->items + all->count, 0);
}

entry_list list_entries(const folder_entry *folder) {
    return group_files(folder->first, folder->end, folder->path_length + 1);
}

char *stem_of(const char *name) {
    const char *const dot = strrchr(name, '.');
    /* A folder such as ali.example has no ending. */
    const bool has_one =
        dot && dot != name && (strlen(dot) <= strlen(".html") || has_archive_ending(name));
    char *const stem = need(strndup(name, has_one ? (size_t)(dot - name) : strlen(name)));
    if (has_one && (has_ending(stem, ".tar") || has_ending(stem, ".c"))) *strrchr(stem, '.') = '\0';
    return stem;
}
