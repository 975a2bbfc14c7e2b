/* A match's questions to the solver, and its answers. They are texts, so that they can cross to a
 * thread or a worker: a few lines of numbers, and a record. */
#ifndef DEW_SOLVER_MESSAGE_H
#define DEW_SOLVER_MESSAGE_H

#include <dewdrop/match.h>

typedef enum { DEW_MOST_POINTS, DEW_FEWEST_LEFT, DEW_FROM_THE_START, DEW_EACH_MOVE } dew_topic;

enum { DEW_MOST_MISTAKES = 5 };

/* The costliest first. */
typedef struct {
    dew_reviewed_move items[DEW_MOST_MISTAKES];
    int32_t count;
} dew_mistakes;

typedef struct {
    dew_game *game; /* the caller's */
    bool is_optimal;
    dew_mistakes mistakes;
} dew_solver_answer;

dew_status dew_write_question(dew_topic topic, const dew_game *game, char **question,
                              dew_error *error);
dew_status dew_read_answer(const char *answer, dew_solver_answer *parsed, dew_error *error);

#endif
