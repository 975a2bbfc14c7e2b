/* Keeps other people's programs away from the teacher's files.
 *
 * A program, and its compiler, see only the system's own folders and that hand-in, and can write
 * only to a folder of their own. They have no network, and none of our environment. bubblewrap
 * does this where it works, and Landlock elsewhere. */
#ifndef SANDBOX_H
#define SANDBOX_H

#include <stdbool.h>

/* Finds a confinement that works here, or fails. With `is_unconfined` there is none, except that
 * root's sources are built and run as a user who owns nothing, as Gradescope needs. */
void start_confining(bool is_unconfined);

#endif
