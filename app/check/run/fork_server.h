/* Many runs of a program that has our shim, from one start. support/native_server.c is the other
 * side. */
#ifndef FORK_SERVER_H
#define FORK_SERVER_H

#include "check/run/runner.h"
#include "check/run/support/protocol.h"

typedef struct {
    pid_t process; /* 0 while it is not running */
    int requests, replies;
    int streams[STANDARD_STREAMS];
} fork_server;

/* Starts the server if need be. All its runs have the folders and variables of the first. */
run_result run_forked(fork_server *server, const launch *l, const shim_request *request,
                      shim_report *report);
void stop_server(fork_server *server);

#endif
