#include "check/run/fork_server.h"

#include "check/run/processes.h"
#include "check/run/tempdir.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static void open_pipe(int ends[2]) {
    if (pipe(ends) != 0) fail("dewdrop", "cannot make a pipe: %s", strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

static void start_server(fork_server *server, const launch *l) {
    int requests[2];
    int replies[2];
    open_pipe(requests);
    open_pipe(replies);
    open_streams(server->streams);
    const int descriptors[] = {
        server->streams[0], server->streams[1],
        server->streams[2], [REQUEST_PIPE] = requests[0], [REPLY_PIPE] = replies[1]};
    server->process = start_process(l, descriptors, COUNT(descriptors));
    server->requests = requests[1];
    server->replies = replies[0];
    close(requests[0]);
    close(replies[1]);
}

void stop_server(fork_server *server) {
    if (server->process == 0) return;
    kill_offspring(server->process);
    close(server->requests);
    close(server->replies);
    for (int32_t i = 0; i < STANDARD_STREAMS; i++) close(server->streams[i]);
    server->process = 0;
}

/* NOT_RUN once the reply has come. */
static ending await_reply(const fork_server *server, const launch *l, server_reply *reply) {
    enum { MILLISECONDS_BETWEEN_CHECKS = 50 };
    const double start = seconds_now();
    struct pollfd ready = {server->replies, .events = POLLIN};
    while (poll(&ready, 1, MILLISECONDS_BETWEEN_CHECKS) <= 0) {
        const ending limit = check_limits(l, server->process, start);
        if (limit != NOT_RUN) return limit;
    }
    return read(server->replies, reply, sizeof *reply) == sizeof *reply ? NOT_RUN : NEVER_STARTED;
}

run_result run_forked(fork_server *server, const launch *l, const server_request *request) {
    if (server->process == 0) start_server(server, l);
    reset_streams(server->streams, l->typed);
    server_reply reply = {0};
    const bool is_sent = write(server->requests, request, sizeof *request) == sizeof *request;
    const ending trouble = is_sent ? await_reply(server, l, &reply) : NEVER_STARTED;
    run_result run =
        trouble == NOT_RUN ? read_status(reply.status) : (run_result){.ending = trouble};
    run.seconds = (double)reply.microseconds / 1e6;
    run.use = reply.use;
    run.use.missing_file[sizeof run.use.missing_file - 1] = '\0';
    if (run.use.is_stuck) run.ending = STUCK;
    collect_streams(server->streams, l, &run);
    if (trouble != NOT_RUN || stop_signal()) stop_server(server);
    if (stop_signal()) give_up();
    return run;
}
