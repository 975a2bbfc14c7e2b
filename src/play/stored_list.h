/* The one store under the high scores, the stars and the marks of help. A list is kept as NAME.txt:
 * a line "dewdrop NAME 1", a line for each entry, and a line "end". */
#ifndef DEW_STORED_LIST_H
#define DEW_STORED_LIST_H

#include "play/shelf.h"

/* Each function is given the caller's own form of the list. */
typedef struct {
    const char *name;
    dew_parser parse_entry;     /* reads the current line, and moves to the next filled one */
    bool (*change)(void *list); /* returns whether there is anything new to store */
    void (*write_entries)(dew_buffer *buffer, const void *list);
} dew_list_kind;

/* Both return false where the storage is in trouble, which never stops a game. */
bool dew_load_list(dew_shelf *shelf, const dew_list_kind *kind, void *list);
/* Loads, changes and stores it under one lock, so that no other window's change is lost. The
 * caller's list has the change even if it could not be stored. */
bool dew_update_list(dew_shelf *shelf, const dew_list_kind *kind, void *list);

#endif
