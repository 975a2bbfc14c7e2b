/* Other people's text: its lines, and how to show it safely. */
#ifndef CHECK_TEXT_H
#define CHECK_TEXT_H

#include "system/system.h"

typedef struct {
    const char *text;
    size_t length;
} span;

/* Without its line end and trailing spaces. Moves `*text` on; false at the end. */
bool take_line(const char **text, span *line);
int32_t count_lines(const char *text);
/* Counted from 1. The text is NULL past the last. */
span line_at(const char *text, int32_t number);
/* The place of `word` in the line, in either letter case, or NULL. */
const char *find_in(span line, const char *word);
/* The first `most` whole numbers in it, each kept well within 32 bits. Returns how many. */
int32_t numbers_in(span line, int32_t numbers[], int32_t most);

/* Fills in the error, and returns DEW_BAD_INPUT. */
dew_status refuse_input(dew_error *error, int32_t line, const char *format, ...) PRINTF_LIKE(3);

/* Takes out a terminal's colour and cursor codes, in place. */
void strip_terminal_codes(char *text);

/* Writes UTF-8 as it is, and controls and broken bytes as escapes. Returns the columns it takes. */
int32_t write_escaped(text_buffer *writer, span text);
/* Likewise, as a text that is the caller's. */
char *escape(const char *text);

#endif
