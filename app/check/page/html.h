/* Writing HTML in which other people's text stays text. */
#ifndef HTML_H
#define HTML_H

#include "check/text.h"

/* Like append, but only for %d, %s and %S. A %s is escaped, and shows controls and broken bytes as
 * a terminal report does. A %S is HTML that we wrote. */
void put_html(text_buffer *out, const char *format, ...);
/* Escaped likewise, but tabs stay. */
void put_html_line(text_buffer *out, span line);

#endif
