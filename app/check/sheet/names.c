#include "check/sheet/names.h"

#include <ctype.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

name_key key_of(const char *name) {
    name_key key = {0};
    bool starts_word = true;
    const char *const end = name + strlen(name);
    for (const char *at = name; at < end && key.length < MOST_NAME_LETTERS;) {
        wchar_t letter = 0;
        const size_t size = mbrtowc(&letter, at, (size_t)(end - at), &(mbstate_t){0});
        const bool is_broken = size > 4;
        if (is_broken) letter = (uint8_t)*at;
        at += is_broken ? 1 : size;
        const bool is_kept = letter < 0x80 ? isalnum(letter) : letter != 0xA0 && letter != 0x2019;
        if (!is_kept) {
            starts_word = true;
            continue;
        }
        /* Punctuation between digits counts, so that 1.12 is not 11.2. */
        const bool splits_number = starts_word && key.length > 0 && iswdigit((wint_t)letter) &&
                                   iswdigit(key.letters[key.length - 1]);
        if (splits_number && key.length + 1 < MOST_NAME_LETTERS) {
            key.starts_word[key.length] = true;
            key.letters[key.length++] = '.';
        }
        key.starts_word[key.length] = starts_word;
        key.letters[key.length++] = towlower((wint_t)letter);
        starts_word = false;
    }
    return key;
}

/* Whether `a`, read from one of its words on and round to the start, is `b`. */
static bool is_turned(const name_key *a, const name_key *b) {
    for (int32_t start = 0; start < a->length; start++) {
        if (!a->starts_word[start]) continue;
        int32_t same = 0;
        while (same < a->length && a->letters[(start + same) % a->length] == b->letters[same])
            same++;
        if (same == a->length) return true;
    }
    return false;
}

bool is_same_name(const name_key *a, const name_key *b) {
    return a->length == b->length && (is_turned(a, b) || is_turned(b, a));
}

bool is_part_of_name(const name_key *part, const name_key *whole) {
    const size_t size = (size_t)part->length * sizeof *part->letters;
    for (int32_t start = 0; size > 0 && start + part->length <= whole->length; start++) {
        const int32_t end = start + part->length;
        const bool ends_word = end == whole->length || whole->starts_word[end];
        if (!whole->starts_word[start] || !ends_word) continue;
        if (memcmp(whole->letters + start, part->letters, size) == 0) return true;
    }
    return false;
}

bool has_letter(const char *text) {
    for (const char *at = text; *at != '\0'; at++) {
        if (isalpha((uint8_t)*at) || (uint8_t)*at >= 0x80) return true;
    }
    return false;
}

bool is_utf8(const char *text) {
    return mbstowcs(NULL, text, 0) != (size_t)-1;
}

char *mask_accents(const char *text, bool is_in_utf8) {
    text_buffer masked = {0};
    for (const char *at = text; *at != '\0'; at++) {
        const uint8_t byte = (uint8_t)*at;
        if (is_in_utf8 && (byte & 0xC0) == 0x80) continue;
        /* A spreadsheet writes ? for a letter that the character set lacks. */
        append_bytes(&masked, byte >= 0x80 || byte == '?' ? "Q" : at, 1);
    }
    return finish_text(&masked);
}
