/* Keeps other people's programs away from the teacher's files.
 *
 * Under bubblewrap, a process has no network, and can write only to its own folder. One that we
 * build, and its compiler, also see only the system's own folders and that hand-in. Where
 * bubblewrap does not work and we are root, as on Gradescope, those two run as a user who owns
 * nothing. Either way they get none of our environment. */
#ifndef SANDBOX_H
#define SANDBOX_H

#include <stdbool.h>

/* Finds the best confinement that works here. Says on standard error if that is not bubblewrap. */
void start_confining(bool is_unconfined);

#endif
