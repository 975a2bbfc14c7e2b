/* Writes CSV that is safe to open in a spreadsheet. */
#ifndef CSV_WRITER_H
#define CSV_WRITER_H

#include "common/buffer.h"

/* Adds one cell, without a separator. It is quoted where needed, its controls are escaped, and an
 * apostrophe keeps a spreadsheet from taking it for a formula. */
void write_csv_field(text_buffer *out, const char *text);

#endif
