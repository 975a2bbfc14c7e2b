/* Unpacks what a student or a course site has packed. */
#ifndef CHECK_ARCHIVE_H
#define CHECK_ARCHIVE_H

#include "system/system.h"

/* How much more may be unpacked, over an archive and all those within it. */
typedef struct {
    int64_t bytes, entries;
} allowance;
#define FULL_ALLOWANCE ((allowance){INT64_C(256) << 20, 20000})

bool is_archive(const char *name);
/* Only sources and archives get their content; other files are left empty, and links are left out.
 * Returns NULL, or why it cannot be done, as a text that is the caller's. */
char *unpack(const char *path, const char *folder, allowance *left);

#endif
