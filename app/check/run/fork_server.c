#include "check/run/fork_server.h"

#include "check/run/processes.h"
#include "check/run/tempdir.h"

#include <unistd.h>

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
    set_apart(server->process);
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

/* NOT_ENDED once the reply has come. */
static ending exchange(const fork_server *server, const launch *l, const shim_request *request,
                       server_reply *reply) {
    if (write(server->requests, request, sizeof *request) != sizeof *request) return NEVER_STARTED;
    const ending limit = await_process(l, server->process, server->replies);
    if (limit != NOT_ENDED) return limit;
    return read(server->replies, reply, sizeof *reply) == sizeof *reply ? NOT_ENDED : NEVER_STARTED;
}

/* The program could write anything in it. */
static void make_safe(shim_report *report) {
    report->missing_file[sizeof report->missing_file - 1] = '\0';
    report->stray_count = MAX(0, MIN(report->stray_count, MOST_INCIDENTS));
    for (incident *stray = report->strays; stray < report->strays + MOST_INCIDENTS; stray++)
        stray->variable[sizeof stray->variable - 1] = '\0';
}

run_result run_forked(fork_server *server, const launch *l, const shim_request *request,
                      shim_report *report) {
    if (server->process == 0) start_server(server, l);
    reset_streams(server->streams, l->typed);
    server_reply reply = {0};
    const ending trouble = exchange(server, l, request, &reply);
    if (reply.status == CANNOT_FORK) fail("dewdrop", "cannot start a process");
    run_result run =
        trouble == NOT_ENDED ? read_status(reply.status) : (run_result){.ending = trouble};
    *report = reply.report;
    make_safe(report);
    if (report->fatal.kind == OUT_OF_STEPS) run.ending = TIMED_OUT;
    collect_streams(server->streams, l, &run);
    if (trouble != NOT_ENDED || stop_signal()) stop_server(server);
    if (stop_signal()) give_up();
    return run;
}
