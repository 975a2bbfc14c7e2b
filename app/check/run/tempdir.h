/* The temporary folder in which hand-ins are unpacked, built and run. Trouble with it is ours, so
 * it is an error and never a student's mark. */
#ifndef TEMPDIR_H
#define TEMPDIR_H

#include "system/system.h"

/* It goes however the program ends, so Ctrl-C and its kin are only noted until it is closed. */
void open_tempdir(void);
void close_tempdir(void);
/* The signal that was noted, or 0. */
int stop_signal(void);

/* The path is the caller's. */
char *make_temp_folder(void);
/* In a child: its temporary folders are made in this one from now on. */
void narrow_tempdir(char *folder);
/* Another user can then reach a folder in it whose name they know, but list none. */
void let_others_pass(void);
int64_t bytes_in_folder(const char *path);
/* Follows no links, and opens up any folder that a program locked. */
void remove_tree(const char *path);
void empty_folder(const char *path);
/* The name must be new. */
void put_file(const char *folder, const char *name, const char *bytes, size_t size);
/* Fails if the disk is so full that a compiler or a program might. */
void expect_room(void);

#endif
