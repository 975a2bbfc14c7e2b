/* The zip that Moodle's "Upload feedback files in a zip" takes. */
#ifndef MOODLE_ZIP_H
#define MOODLE_ZIP_H

#include "check/grade/result.h"

/* It has the page of each student who has a mark and came from Moodle. Its text is the caller's,
 * and NULL where there is no such student. */
text_buffer write_moodle_zip(const result_list *class);

#endif
