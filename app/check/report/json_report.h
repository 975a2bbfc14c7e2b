/* A result for other programs: ours as JSON, and Gradescope's results.json. */
#ifndef JSON_REPORT_H
#define JSON_REPORT_H

#include "check/report/result.h"

#include <jansson.h>

/* All that one grading can tell, which leaves out its lookalikes. The text is the caller's. */
char *write_json(const grading *g);
/* The objects are the caller's. */
json_t *describe_result(const marked_class *class, int32_t index);
json_t *describe_for_gradescope(const marked_class *class, int32_t index);

#endif
