/* Starts a launch's program with the confinement that sandbox.h has chosen. */
#ifndef ISOLATION_H
#define ISOLATION_H

#include "check/run/launch.h"

typedef enum { UNCONFINED, AS_NOBODY, IN_BUBBLEWRAP } isolation;

void use_isolation(isolation kind);
/* Lets a confined program change that file of ours. */
void hand_over(const char *folder, const char *name);
/* In a child: becomes the launch's program. Returns only if it cannot. */
void execute_confined(const launch *l);

#endif
