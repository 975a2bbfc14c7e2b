/* When two spellings are one name. */
#ifndef NAMES_H
#define NAMES_H

#include "system/system.h"

enum { MOST_NAME_LETTERS = 120 };

/* A name's letters and digits, in lower case. */
typedef struct {
    int32_t length;
    uint32_t letters[MOST_NAME_LETTERS];
    bool starts_word[MOST_NAME_LETTERS];
} name_key;

name_key key_of(const char *name);
/* Letter case, spaces and punctuation do not count, nor whether the family name comes first. An
 * empty name is like no other. */
bool is_same_name(const name_key *a, const name_key *b);
/* Whether `part` is one or more whole words of `whole`. */
bool is_part_of_name(const name_key *part, const name_key *whole);
bool has_letter(const char *text);

bool is_utf8(const char *text);
/* With a Q for each letter beyond ASCII, which is all that can be compared across unknown character
 * sets. Each byte of a text that is not UTF-8 is one letter. The caller's. */
char *mask_accents(const char *text, bool is_in_utf8);

#endif
