/* A storage in memory, which any number of shelves may share. */
#ifndef SHELF_TESTING_H
#define SHELF_TESTING_H

#include "testing.h"

enum { MOST_TEXTS = 64, TEXT_ROOM = 16384 };

static struct {
    struct {
        char name[100], text[TEXT_ROOM];
    } texts[MOST_TEXTS];
    int64_t time;
    int warnings;
    bool is_full;
} drawer;

/* NULL where there is none. "" finds a free place. */
static inline char *stored(const char *name) {
    for (int i = 0; i < MOST_TEXTS; i++) {
        if (strcmp(drawer.texts[i].name, name) == 0) return drawer.texts[i].text;
    }
    return NULL;
}

static inline bool read_text(void *context, const char *name, const void **bytes, size_t *size) {
    (void)context;
    *bytes = stored(name);
    *size = *bytes ? strlen(*bytes) : 0;
    return true;
}

static inline bool write_text(void *context, const char *name, const void *bytes, size_t size) {
    char *const text = stored(name) ? stored(name) : stored("");
    (void)context;
    assert_true(text && size < TEXT_ROOM);
    if (drawer.is_full) return false;
    snprintf(text - sizeof drawer.texts[0].name, sizeof drawer.texts[0].name, "%s",
             bytes ? name : "");
    if (bytes) memcpy(text, bytes, size);
    text[size] = '\0';
    return true;
}

static inline const char *list_names(void *context) {
    static char names[MOST_TEXTS * 101];
    (void)context;
    for (int i = 0, used = 0; i < MOST_TEXTS; i++)
        used += sprintf(names + used, "%.99s\n", drawer.texts[i].name);
    return names;
}

static inline int64_t tell_time(void *context, int32_t *date) {
    (void)context;
    *date = 20270102;
    return ++drawer.time;
}

static inline void count_warning(void *context, const char *name, const char *new_name,
                                 const dew_error *why) {
    (void)context, (void)name, (void)new_name, (void)why;
    drawer.warnings++;
}

static const dew_storage STORAGE = {
    .context = NULL, read_text, write_text, list_names, tell_time, NULL, count_warning};

/* Empties the storage. */
static inline int open_shelf(void **state) {
    memset(&drawer, 0, sizeof drawer);
    return (int)dew_shelf_create(&STORAGE, 1, (dew_shelf **)state, NULL);
}

static inline int close_shelf(void **state) {
    dew_shelf_free(*state);
    return 0;
}

#define ON_SHELF(test) cmocka_unit_test_setup_teardown(test, open_shelf, close_shelf)

/* Stores a file of tests/formats, and returns its text. */
static inline const char *store_sample(const char *name, const char *sample) {
    static char text[TEXT_ROOM];
    snprintf(text, sizeof text, "%s/%s", FORMATS, sample);
    FILE *file = fopen(text, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    write_text(NULL, name, text, strlen(text));
    return text;
}

#endif
