/* Putting the application together with a front end. */
#include "cli/commands/launch.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "cli/batch/output.h"
#include "game/run/run_saving.h"
#include "lines/dialogue.h"
#include "tui/loop.h"

/* What both front ends are started with. */
typedef struct {
    const Opening *opening;
    const Policy *policy;
    Link link;
    Settings settings;
    Text complaints; /* lines to print at the end */
} Startup;

static void open_application(Application *application, const Startup *startup, bool real_time,
                             Outcome *greeting)
{
    enum { THINK_SECONDS = 10 };
    const bool thinks = startup->settings.think && !startup->policy->forbids_thinking;
    const SessionContext context = {.policy = startup->policy,
                                    .encoding = startup->settings.encoding,
                                    .budget = startup->settings.budget,
                                    .think_seconds = thinks ? THINK_SECONDS : 0,
                                    .wake_fd = startup->link.waker.write_fd,
                                    .real_time = real_time,
                                    .live = startup->settings.live,
                                    .dead_squares = startup->settings.dead_squares};
    application_open(application, context, startup->opening, greeting);
}

/* A reader who has gone has only hung up. Output that is lost in any other way is a fault. */
static Status play_in_lines(Startup *startup)
{
    Application application;
    Outcome greeting = {0};
    open_application(&application, startup, false, &greeting);
    dialogue_run(&application, &greeting, startup->opening->typed_ahead, &startup->link);
    application_close(&application, &startup->complaints);
    const int error = startup->link.write_error;
    if (error == 0 || error == EPIPE || error == ECONNRESET || error == EIO)
        return STATUS_OK;
    text_format(&startup->complaints, "cannot write the output: %s\n", strerror(error));
    return STATUS_TROUBLE;
}

static Status play_on_terminal(Startup *startup)
{
    Terminal terminal;
    Text notice = {0};
    if (!terminal_open(&terminal, &startup->link, &startup->settings.terminal, &notice)) {
        text_cut(&startup->complaints, 0);
        text_format(&startup->complaints, "%s\n", notice.bytes);
        text_free(&notice);
        collection_free(startup->opening->collection);
        return STATUS_TROUBLE;
    }
    /* The config's faults are shown in the game, and printed again after it, where they stay in
     * view. */
    if (startup->complaints.length > 0)
        text_format(&notice, "%s%.*s", notice.length > 0 ? "\n" : "",
                    (int)startup->complaints.length - 1, startup->complaints.bytes);
    Application application;
    Outcome greeting = {0};
    open_application(&application, startup, true, &greeting);
    loop_run(
        &(LoopSetup){&application, &greeting, &terminal, &startup->settings, text_string(&notice)},
        &startup->complaints);
    application_close(&application, &startup->complaints);
    terminal_close(&terminal);
    text_free(&notice);
    return STATUS_OK;
}

Status launch_game(const Opening *opening, const Policy *policy, bool lines)
{
    Startup startup = {.opening = opening, .policy = policy};
    if (!link_open(&startup.link, policy->idle_seconds)) {
        output_complain("cannot make a pipe: %s", strerror(errno));
        collection_free(opening->collection);
        return STATUS_TROUBLE;
    }
    Config config = config_load();
    settings_read(&startup.settings, &config);
    text_add(&startup.complaints, text_string(&config.faults));
    config_free(&config);

    const Status status = lines ? play_in_lines(&startup) : play_on_terminal(&startup);
    signals_guard_output(STDERR_FILENO, link_patience(&startup.link));
    output_complain_lines(text_string(&startup.complaints));
    signals_end_guard();
    link_close(&startup.link);
    text_free(&startup.complaints);
    return status;
}

Run launch_saved_run(const RunKind *kind)
{
    Store *store = store_open();
    const Run run = run_open_latest(store, kind);
    output_store_notices(store);
    store_close(store);
    return run;
}
