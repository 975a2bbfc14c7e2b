#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What editors add unasked: three kinds of space, then quotes and unseen marks. The control
 * characters are what UTF-16 leaves of them. classic/ has the same list. */
enum { SPACES = 3 };
static const char *const EXTRAS[] = {"\u00A0", "\u202F",   "\xA0",     "'",      "\u2018",
                                     "\u2019", "\u201A",   "\u201C",   "\u201D", "\uFEFF",
                                     "\u200B", "\xFF\xFE", "\xFE\xFF", "\f",     "\x18",
                                     "\x19",   "\x1A",     "\x1C",     "\x1D",   "\v"};

/* Each byte of an extra becomes a straight quote, so that nothing has to move yet. */
static void turn_extras_into_quotes(char *text) {
    for (int32_t i = 0; i < DEW_COUNT(EXTRAS); i++) {
        for (char *at = text; (at = strstr(at, EXTRAS[i]));) {
            memset(at, '"', strlen(EXTRAS[i]));
            if (i < SPACES) *at = ' ';
        }
    }
}

/* Leaves each line with a NUL after it, and returns the end of the last. */
static char *cut_into_lines(char *text, dew_quotes quotes) {
    char *to = text;
    for (const char *from = text; *from != '\0'; from++) {
        const char c = *from;
        if (c == '\r' && from[1] == '\n') continue;
        if (c == '\r' || c == '\n') {
            *to++ = '\0';
        } else if (c == '"') {
            if (quotes == DEW_QUOTES_ARE_SPACES) *to++ = ' ';
        } else if (c == '\t' || (c >= ' ' && c <= '~')) {
            *to++ = c;
        } else {
            *to++ = DEW_NOT_ASCII;
        }
    }
    *to = '\0';
    return to + 1;
}

dew_status dew_parse_text(const void *bytes, size_t size, dew_quotes quotes, dew_parser parse,
                          void *result, dew_error *error) {
    if (size > DEW_MAX_FILE_BYTES) return DEW_REFUSE(error, 0, "larger than the 256 MB limit");
    char *const text = malloc(size + 1);
    if (!text) return DEW_OUT_OF_MEMORY(error);
    char *to = text;
    for (size_t i = 0; i < size; i++) {
        const char c = ((const char *)bytes)[i];
        if (c != '\0') *to++ = c;
    }
    *to = '\0';
    turn_extras_into_quotes(text);
    dew_lines lines = {NULL, 0, text, text, cut_into_lines(text, quotes)};
    dew_next_filled_line(&lines);
    const dew_status status = parse(&lines, result, error);
    free(text);
    return status;
}

bool dew_next_line(dew_lines *lines) {
    while (lines->next < lines->end) {
        lines->text = lines->next;
        lines->next += *lines->text == '\0' ? 1 : strlen(lines->text) + 1;
        lines->number++;
        const char *const first = dew_skip_padding(lines->text);
        if (*first != '`' || strncmp(first, "```", 3) != 0) return true;
    }
    lines->text = NULL;
    lines->number = 0;
    return false;
}

bool dew_next_filled_line(dew_lines *lines) {
    while (dew_next_line(lines)) {
        if (!dew_is_blank(lines->text)) return true;
    }
    return false;
}

dew_lines dew_first_line(const dew_lines *lines) {
    dew_lines first = {NULL, 0, lines->start, lines->start, lines->end};
    dew_next_line(&first);
    return first;
}

const char *dew_skip_padding(const char *text) {
    while (*text == ' ' || *text == '\t' || *text == ',' || *text == ';') text++;
    return text;
}

bool dew_is_blank(const char *text) {
    return *dew_skip_padding(text) == '\0';
}

/* What a line is made of. Padding is not counted. */
typedef struct {
    int32_t marks, specials, others; /* the grid's own characters, those beyond ASCII, the rest */
    bool has_word;                   /* three letters, two and a number as in "HW2", or a special */
    bool has_special_word;
    bool has_rule;    /* three characters that only spaces part */
    bool has_content; /* a mark, a letter or a digit */
} line_tally;

static line_tally tally_line(const char *text, const char *marks) {
    enum { WORD = 3, RULE = 3 };
    enum { SPECIAL_WORD = 6 }; /* bytes, which are two or three letters of another script */
    line_tally tally = {0};
    int32_t letter_run = 0, special_run = 0, rule_run = 0;
    for (const char *c = text; *c != '\0'; c++) {
        letter_run = dew_is_letter(*c) ? letter_run + 1 : 0;
        special_run = *c == DEW_NOT_ASCII ? special_run + 1 : 0;
        const char *const after = c[1] == ' ' ? c + 2 : c + 1;
        const bool is_numbered = letter_run == 2 && dew_is_digit(*after);
        tally.has_word |= letter_run == WORD || is_numbered || special_run > 0;
        tally.has_special_word |= special_run == SPECIAL_WORD;
        if (*c == ' ') continue;
        rule_run = strchr(DEW_PADDING, *c) ? 0 : rule_run + 1;
        if (rule_run == 0) continue;
        if (strchr(marks, dew_lower(*c))) {
            tally.marks++;
        } else if (special_run > 0) {
            tally.specials++;
        } else {
            tally.others++;
        }
        tally.has_rule |= rule_run == RULE;
        tally.has_content |= tally.marks > 0 || letter_run > 0 || dew_is_digit(*c);
    }
    return tally;
}

dew_line_kind dew_class_line(const char *text, const char *marks) {
    const line_tally tally = tally_line(text, marks);
    if (tally.has_word && tally.others + tally.specials > tally.marks) {
        const bool is_damaged = tally.marks > 0 && tally.others == 0 && !tally.has_special_word;
        return is_damaged ? DEW_DAMAGED_ROW : DEW_PROSE;
    }
    if (tally.has_rule && !tally.has_content) return DEW_DECORATION;
    const bool is_numeric = text[strspn(text, DEW_PADDING DEW_DIGITS "+-()[]")] == '\0';
    return is_numeric && strpbrk(text, DEW_DIGITS) ? DEW_NUMBERS : DEW_ROW;
}

bool dew_skip_to_heading(dew_lines *lines, const char *marks, bool (*is_heading)(const char *)) {
    dew_lines at = *lines;
    for (; at.text && !is_heading(at.text); dew_next_filled_line(&at)) {
        if (dew_class_line(at.text, marks) < DEW_PROSE) return false;
    }
    if (at.text) *lines = at;
    return at.text != NULL;
}

bool dew_take_word(const char **text, const char *word) {
    const char *at = dew_skip_padding(*text);
    for (; *word != '\0'; word++) {
        if (dew_lower(*at) != *word) return false;
        at++;
    }
    if (*at != '\0' && !strchr(DEW_PADDING, *at)) return false;
    *text = at;
    return true;
}

bool dew_take_number(const char **text, int64_t *number) {
    const char *at = dew_skip_padding(*text);
    const bool is_negative = *at == '-';
    if (*at == '-' || *at == '+') at++;
    if (!dew_is_digit(*at)) return false;
    int64_t value = 0;
    for (; dew_is_digit(*at); at++) {
        const int32_t digit = *at - '0';
        value = value > (DEW_HUGE - digit) / 10 ? DEW_HUGE : 10 * value + digit;
    }
    *number = is_negative ? -value : value;
    *text = at;
    return true;
}

dew_status dew_read_numbers(const dew_lines *lines, const char *text, const char *what,
                            int32_t least, int32_t most, int32_t count, int32_t numbers[],
                            dew_error *error) {
    int32_t taken = 0;
    for (; taken < count; taken++) {
        text += strspn(text, taken == 0 ? DEW_PADDING : DEW_PADDING "xX");
        const char *const digits = text;
        int64_t number;
        if (!dew_take_number(&text, &number)) break;
        if (number < least || number > most) {
            return DEW_REFUSE(error, lines->number, "%s has %.*s, which is %s %d", what,
                              (int)DEW_MIN(text - digits, 40), digits,
                              number < least ? "below" : "over the limit of",
                              number < least ? least : most);
        }
        numbers[taken] = (int32_t)number;
    }
    if (taken == count && dew_is_blank(text)) return DEW_OK;
    const char *amount = "as whole numbers";
    if (count == 1) amount = "one whole number";
    if (count == 2) amount = "two whole numbers";
    return DEW_REFUSE(error, lines->number, "found '%.30s'; expected %s, %s", lines->text, what,
                      amount);
}

dew_char_name dew_name_char(char c) {
    dew_char_name name = {"a special character"};
    if (c != DEW_NOT_ASCII) snprintf(name.text, sizeof name.text, "'%c'", c);
    return name;
}
