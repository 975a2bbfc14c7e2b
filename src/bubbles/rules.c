#include "bubbles/rules.h"

#include "base/base.h"

#include <string.h>

#define USUAL(rows, cols) .usual_rows = (rows), .usual_cols = (cols), .usual_colours = 5

enum { BREAKER = 5, SHIFTER };

static const dew_rules RULES[] = {
    {"samegame", "(n-2)^2 a group, 1000 for clearing", 1, -4, 4, .clear_bonus = 1000,
     USUAL(15, 15)},
    {"samegame-penalty", "as samegame, but leftovers cost points", 1, -4, 4, .clear_bonus = 1000,
     .penalises_leftovers = true, USUAL(15, 15)},
    {"tatham1", "(n-1)^2 a group", 1, -2, 1, USUAL(15, 15)},
    {"tatham2", "(n-2)^2 a group", 1, -4, 4, USUAL(15, 15)},
    {"clickomania", "a point a bubble", 0, 1, 0, USUAL(15, 15)},
    [BREAKER] = {"breaker", "n(n-1) a group, columns close to the right", 1, -1, 0,
                 .closes_right = true, USUAL(12, 11)},
    [SHIFTER] = {"shifter", "as breaker, and bubbles slide right", 1, -1, 0, .closes_right = true,
                 .slides_right = true, USUAL(12, 11)},
    {"continuous", "as breaker, and new columns come", 1, -1, 0, .closes_right = true,
     .without_refills = &RULES[BREAKER], USUAL(12, 11)},
    {"megashift", "as shifter, and new columns come", 1, -1, 0, .closes_right = true,
     .slides_right = true, .without_refills = &RULES[SHIFTER], USUAL(12, 11)},
};

const dew_rules *dew_rules_at(int32_t index) {
    return index >= 0 && index < DEW_COUNT(RULES) ? &RULES[index] : NULL;
}

const dew_rules *dew_rules_named(const char *name) {
    for (int32_t i = 0; i < DEW_COUNT(RULES); i++) {
        if (strcmp(RULES[i].name, name) == 0) return &RULES[i];
    }
    return NULL;
}

const char *dew_rules_name(const dew_rules *rules) {
    return rules->name;
}

int64_t dew_rules_points(const dew_rules *rules, int32_t size) {
    const int64_t n = size;
    return n < DEW_SMALLEST_GROUP ? 0 : (rules->square * n + rules->linear) * n + rules->constant;
}

int64_t dew_rules_ending(const dew_rules *rules, const int32_t left[], int32_t colours) {
    int64_t penalty = 0;
    bool is_clear = true;
    for (int32_t colour = 0; colour < colours; colour++) {
        is_clear = is_clear && left[colour] == 0;
        if (rules->penalises_leftovers) penalty += dew_rules_points(rules, left[colour]);
    }
    return is_clear ? rules->clear_bonus : -penalty;
}

dew_rules_names dew_list_rules(void) {
    dew_rules_names names = {""};
    for (int32_t i = 0; i < DEW_COUNT(RULES); i++) {
        strncat(names.text, i > 0 ? ", " : "", sizeof names.text - strlen(names.text) - 1);
        strncat(names.text, RULES[i].name, sizeof names.text - strlen(names.text) - 1);
    }
    return names;
}

const char *dew_rules_summary(const dew_rules *rules) {
    return rules->summary;
}

int32_t dew_rules_least_group(const dew_rules *rules) {
    (void)rules;
    return DEW_SMALLEST_GROUP;
}

dew_usual_deal dew_rules_usual_deal(const dew_rules *rules) {
    return (dew_usual_deal){rules->usual_rows, rules->usual_cols, rules->usual_colours};
}
