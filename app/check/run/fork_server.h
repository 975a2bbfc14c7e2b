/* Many runs of a program that has our shim, from one start. support/shim.c is the other side. */
#ifndef FORK_SERVER_H
#define FORK_SERVER_H

#include "check/run/runner.h"

typedef struct {
    pid_t process; /* 0 while it is not running */
    int requests, replies;
    int streams[STANDARD_STREAMS];
} fork_server;

/* Starts the server if need be. All its runs have the folders and variables of the first. */
run_result run_forked(fork_server *server, const launch *l, const server_request *request);
/* This kills every process that we have started, so only one server may run at a time. */
void stop_server(fork_server *server);

#endif
