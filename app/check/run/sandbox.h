/* Keeps other people's programs away from the teacher's files. */
#ifndef SANDBOX_H
#define SANDBOX_H

#include "check/run/runner.h"

/* From now on, runs are confined by bubblewrap. Returns false where that does not work. */
bool start_confining(void);
bool is_confining(void);
/* In a child: becomes the launch's program. Returns only if it cannot. */
void execute_confined(const launch *l);

#endif
