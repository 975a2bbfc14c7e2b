/* A result for other programs: ours as JSON, and Gradescope's results.json. */
#ifndef JSON_REPORT_H
#define JSON_REPORT_H

#include "check/class.h"

#include <jansson.h>

/* The objects are the caller's. */
json_t *describe_result(const marked_class *class, int32_t index);
json_t *describe_for_gradescope(const result *r);

#endif
