/* The rule sets of Bubble Breaker. All that these functions return is borrowed for good. */
#ifndef DEWDROP_RULES_H
#define DEWDROP_RULES_H

#include <dewdrop/base.h>

typedef struct dew_rules dew_rules;

/* Index 0 is the default, "samegame". NULL past the last. */
DEW_API const dew_rules *dew_rules_at(int32_t index);
/* NULL for an unknown name. */
DEW_API const dew_rules *dew_rules_named(const char *name);

DEW_API const char *dew_rules_name(const dew_rules *rules);
/* What a group of `size` bubbles scores: 0 if it is too small to pop. */
DEW_API int64_t dew_rules_points(const dew_rules *rules, int32_t size);

/* Its scoring and its ways in a few words, for a help text. */
DEW_API const char *dew_rules_summary(const dew_rules *rules);
/* The fewest bubbles that can be popped. */
DEW_API int32_t dew_rules_least_group(const dew_rules *rules);

typedef struct {
    int32_t rows, cols, colours;
} dew_usual_deal;
DEW_API dew_usual_deal dew_rules_usual_deal(const dew_rules *rules);

#endif
