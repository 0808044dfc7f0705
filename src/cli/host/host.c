/* cratecrawl host: sshd runs this for each connection, as its ForceCommand. */
#include "cli/host/host.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/batch/output.h"
#include "cli/commands/launch.h"
#include "host/environment.h"
#include "host/key.h"

/* The policy is the only way in which the rest of the program learns that it runs on a host. */
static Policy make_policy(HostVisit *visit, const char *too_large)
{
    return (Policy){
        .hides_paths = true,
        .forbids_suspend = true,
        .idle_seconds = visit->limits.idle_seconds,
        .resumes = true,
        .input = {(size_t)visit->limits.upload_kib * 1024, too_large},
        .most_seconds = visit->limits.solver_seconds,
        .most_mib = visit->limits.solver_mib,
        .most_threads = 1,
        .low_priority = true,
        .forbids_thinking = true,
        .frees_searches = true,
        .context = visit,
        .refuse_write = visit_refuse_write,
        .begin_search = visit_begin_search,
        .end_search = visit_end_search,
        .level_solved = visit_level_solved,
        .daily_ended = visit_daily_ended,
        .shared_tables = visit_shared_tables,
        .shared_run = visit_shared_run,
    };
}

/* With no terminal and no --lines nobody is asked for a name, as the game will not start. */
static Status play(HostVisit *visit, const Policy *policy, const HostRequest *request)
{
    Text typed_ahead = {0};
    Status status = STATUS_TROUBLE;
    if (!(request->lines || isatty(STDIN_FILENO)) || host_ask_name(visit, &typed_ahead)) {
        RunKey key;
        const Opening opening = {.run_kind = request->run_kind,
                                 .run_key = request_key(request, &key) ? &key : NULL,
                                 .typed_ahead = typed_ahead.bytes};
        alarm(0); /* the game keeps the idle limit by itself, and saves first */
        status = launch_game(&opening, policy, request->lines);
    }
    text_free(&typed_ahead);
    return status;
}

static Status print_scores(HostVisit *visit)
{
    Text lines = {0};
    visit_shared_tables(visit, &lines);
    output_send(&lines);
    text_free(&lines);
    return STATUS_OK;
}

/* Standard input is replaced first, or export would take the connection for piped levels. */
static Status export_solutions(const Policy *policy)
{
    if (!freopen("/dev/null", "r", stdin)) {
        output_complain("cannot export: %s", strerror(errno));
        return STATUS_TROUBLE;
    }
    policy_give_way(policy);
    Options options;
    Text error = {0};
    const Status status = options_parse(&options, subcommand_export.options, 0, NULL, &error)
                              ? subcommand_export.run(&options)
                              : STATUS_TROUBLE;
    options_free(&options);
    text_free(&error);
    return status;
}

/* A client that never reads its answer would hold its place for ever. Outside a game there is
 * nothing to save, so the alarm may simply end the process. */
static void limit_time(const HostLimits *limits)
{
    enum { WORKING_SECONDS = 60 };
    alarm((unsigned)(limits->idle_seconds + limits->wait_seconds + WORKING_SECONDS));
}

static Status serve(HostVisit *visit, const HostRequest *request)
{
    limit_time(&visit->limits);
    char too_large[sizeof HOST_UPLOAD_TOO_LARGE + sizeof "4294967295"];
    snprintf(too_large, sizeof too_large, HOST_UPLOAD_TOO_LARGE, visit->limits.upload_kib);
    const Policy policy = make_policy(visit, too_large);
    switch (request->kind) {
    case REQUEST_PLAY:
        return play(visit, &policy, request);
    case REQUEST_IMPORT:
    case REQUEST_SETTINGS:
    case REQUEST_ADD:
        return host_upload(visit, &policy, request);
    case REQUEST_SCORES:
        return print_scores(visit);
    case REQUEST_EXPORT:
        return export_solutions(&policy);
    case REQUEST_REMOVE:
        return host_remove_pack(request->name);
    case REQUEST_NAME:
        return host_take_name(visit, request->name);
    }
    return STATUS_TROUBLE;
}

static Status receive_visitor(Store *host, const HostLimits *limits, const char *key)
{
    HostRequest request;
    if (!request_parse(&request, getenv("SSH_ORIGINAL_COMMAND"))) {
        output_complain("this host does not offer that; %s", request_usage);
        return STATUS_TROUBLE;
    }
    environment_replace();
    HostVisit visit;
    Text refusal = {0};
    Status status = STATUS_TROUBLE;
    if (visit_begin(&visit, host, limits, key, &refusal))
        status = serve(&visit, &request);
    else
        output_complain("%s", refusal.bytes);
    visit_end(&visit);
    text_free(&refusal);
    return status;
}

/* Makes the folder if need be, and goes there, so that a message about the config names no path.
 * Returns its store, or NULL after saying why not. */
static Store *enter_host(const char *folder, bool may_make)
{
    if (may_make)
        mkdir(folder, S_IRWXU);
    char *whole_path = chdir(folder) == 0 ? realpath(".", NULL) : NULL;
    if (!whole_path) {
        output_complain("cannot use the host's folder: %s", strerror(errno));
        return NULL;
    }
    Store *host = store_open_at(whole_path);
    free(whole_path);
    return host;
}

static Status command_host(const Options *options)
{
    const bool administering = options_given(options, OPTION_PLAYERS) ||
                               options_given(options, OPTION_REMOVE_NAME) ||
                               options_given(options, OPTION_BAN);
    char *key = administering ? NULL : key_read(getenv("SSH_USER_AUTH"));
    if (!administering && !key) {
        output_complain("there is no public key in SSH_USER_AUTH: a host runs under sshd, with "
                        "ExposeAuthInfo yes; see cratecrawl-host(8)");
        return STATUS_TROUBLE;
    }
    Store *host = enter_host(options->operands[0], !administering);
    HostLimits limits;
    Text faults = {0};
    Status status = STATUS_TROUBLE;
    if (host && limits_read(&limits, "config", &faults))
        status =
            administering ? host_administer(host, options) : receive_visitor(host, &limits, key);
    if (faults.length > 0) {
        output_complain("this host is closed until its config is mended");
        output_complain_lines(faults.bytes);
    }
    text_free(&faults);
    store_close(host);
    free(key);
    return status;
}

const Subcommand subcommand_host = {
    .name = "host",
    .summary = "offer the game over SSH, as sshd's ForceCommand",
    .operands = OPERANDS_FOLDER,
    .options = {OPTION_PLAYERS, OPTION_REMOVE_NAME, OPTION_BAN},
    .run = command_host,
};
