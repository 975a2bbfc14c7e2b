/* One result as HTML, for report.css. The teacher's reports and the students' page both show it. */
#ifndef HTML_REPORT_H
#define HTML_REPORT_H

#include "check/grade/result.h"

/* The checks, their failures and the mark. A line of the source is a link to #line-NUMBER, and an
 * input is a <pre> of the class "input". It names no other student. */
void put_report(text_buffer *out, const result *r);
/* The source, with the lines marked that the report points at. */
void put_marked_source(text_buffer *out, const result *r);

#endif
