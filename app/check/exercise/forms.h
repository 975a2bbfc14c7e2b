/* The forms in which a program can be given its input. It is judged in the one that it reads best,
 * so that a mistake in reading is charged once, and hides nothing else. */
#ifndef FORMS_H
#define FORMS_H

#include "check/exercise/exercise.h"

typedef struct {
    uint32_t file_forms; /* the ways in which the file itself may vary */
    /* Runs a few plain cases in that form, and rates the answers. It gives the first run too. */
    int32_t (*rate)(judging *j, uint32_t form, const trial **first);
    int32_t best_rating;
} form_probe;

/* Of the forms that it reads best, the one that departs least from the usual. */
uint32_t choose_form(judging *j, const form_probe *probe);

/* What must be typed and substituted for that form. */
run_input input_in_form(judging *j, const char *file, uint32_t form);
/* An ending for a case's name, such as "-crlf". `own_names` are those of the exercise's bits. */
phrase name_form(uint32_t form, const char *const own_names[]);
const char *line_end_in(uint32_t form);

#endif
