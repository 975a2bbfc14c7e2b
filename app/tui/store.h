/* The files under XDG_STATE_HOME. Trouble with one gives a notice, and never stops a game. */
#ifndef STORE_H
#define STORE_H

#include "base/base.h"

typedef struct {
    const char *name;
    dew_status (*read)(const void *bytes, size_t size, void *result, dew_error *error);
    bool is_off_limits; /* it holds something that this release must not replace */
    bool has_complained;
} stored_file;

/* False where there is none. A damaged one is set aside. */
bool load_stored(stored_file *file, void *result);
void save_stored(stored_file *file, const char *text);

/* To hold from a load to the save that depends on it. Release it with unlock_folder. */
int lock_store(void);

#endif
