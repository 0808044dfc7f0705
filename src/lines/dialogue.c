/* Reading a line, and finishing its answer before the next. */
#include "lines/dialogue.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/clock.h"
#include "lines/requests.h"
#include "lines/sentences.h"

enum { LINE_MAX_MIB = 16 };

typedef struct {
    Application *application;
    int wake_fd;
    bool (*told_to_end)(void);
    bool ended, input_ended;
    Text input; /* read, and from `taken` on not yet acted on */
    size_t taken;
    bool overlong; /* the start of the next line has been thrown away */
    Text standing; /* as it was last said */
    double due;    /* when the session next wants a tick */
} Dialogue;

static void send_lines(Dialogue *dialogue, const Text *lines)
{
    if (fputs(text_string(lines), stdout) == EOF || fflush(stdout) != 0)
        dialogue->ended = true;
}

/* Prints an outcome, and any notices of the store's, and clears it. */
static void speak(Dialogue *dialogue, Outcome *outcome)
{
    Text lines = {0};
    sentences_add(&lines, outcome);
    for (const char *notice; (notice = store_notice(dialogue->application->context.store));)
        text_format(&lines, "%s\n", notice);
    send_lines(dialogue, &lines);
    text_free(&lines);
    outcome_clear(outcome);
}

static void read_input(Dialogue *dialogue)
{
    char bytes[4096];
    const ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    if (length > 0)
        text_add_bytes(&dialogue->input, bytes, (size_t)length);
    else if (length == 0 || (errno != EINTR && errno != EAGAIN))
        dialogue->input_ended = true;
}

/* Sleeps until the deadline, a signal, another thread or, if it is wanted, more input. */
static void await(Dialogue *dialogue, double deadline, bool wants_input)
{
    fd_set watched;
    FD_ZERO(&watched);
    FD_SET(dialogue->wake_fd, &watched);
    if (wants_input)
        FD_SET(STDIN_FILENO, &watched);
    const double wait = clock_sooner(deadline - clock_seconds(), 3600);
    const long microseconds = wait > 0 ? (long)((wait - (double)(time_t)wait) * 1e6) : 0;
    struct timeval timeout = {wait > 0 ? (time_t)wait : 0, (suseconds_t)microseconds};
    const int ready =
        select(dialogue->wake_fd + 1, &watched, NULL, NULL, isinf(deadline) ? NULL : &timeout);
    if (ready > 0 && FD_ISSET(STDIN_FILENO, &watched))
        read_input(dialogue);
    dialogue->input_ended |= ready < 0 && errno == EBADF;
    for (char bytes[64]; read(dialogue->wake_fd, bytes, sizeof bytes) > 0;)
        continue;
    dialogue->ended |= dialogue->told_to_end();
}

/* What stands is said when it changes, or when there is nothing else to say. */
static void add_standing(Dialogue *dialogue, Outcome *outcome)
{
    Outcome standing = {0};
    session_standing(dialogue->application->session, &standing);
    Text words = {0};
    sentences_add(&words, &standing);
    if (outcome->count == 0 || strcmp(text_string(&words), text_string(&dialogue->standing)) != 0)
        for (size_t i = 0; i < standing.count; i++)
            outcome_add(outcome, standing.messages[i]);
    text_free(&dialogue->standing);
    dialogue->standing = words;
    outcome_clear(&standing);
}

/* Waits until the session has said all that it has to say, and prints it. */
static void finish_answer(Dialogue *dialogue, Outcome *outcome)
{
    Session *session = dialogue->application->session;
    dialogue->due = session_tick(session, clock_seconds(), outcome);
    while (session_busy(session) && !dialogue->ended) {
        await(dialogue, dialogue->due, false);
        dialogue->due = session_tick(session, clock_seconds(), outcome);
    }
    add_standing(dialogue, outcome);
    session_caution(session, outcome);
    if (outcome->count == 0)
        outcome_say(outcome, SAY_LINE_DONE);
    speak(dialogue, outcome);
}

/* The next whole line, good until more is read; or NULL. At the end of the input, what is left. */
static char *take_line(Dialogue *dialogue)
{
    Text *input = &dialogue->input;
    const size_t left = input->length - dialogue->taken;
    char *line = left > 0 ? input->bytes + dialogue->taken : NULL;
    char *end = line ? memchr(line, '\n', left) : NULL;
    if (end || (line && dialogue->input_ended)) {
        dialogue->taken += end ? (size_t)(end - line) + 1 : left;
        if (end)
            *end = '\0';
        return line;
    }
    const bool overlong = left > (size_t)LINE_MAX_MIB << 20;
    if (line && dialogue->taken > 0)
        memmove(input->bytes, line, left);
    text_cut(input, overlong ? 0 : left);
    dialogue->taken = 0;
    dialogue->overlong |= overlong;
    return NULL;
}

static void obey(Dialogue *dialogue, char *line)
{
    Outcome outcome = {0};
    if (dialogue->overlong)
        outcome_add(&outcome, (Message){SAY_LINE_TOO_LONG, .numbers = {LINE_MAX_MIB}});
    else if (line[strspn(line, " \t\r")] == '\0')
        return;
    else
        dialogue->ended |= !requests_obey(dialogue->application, line, &outcome);
    dialogue->overlong = false;
    if (dialogue->ended)
        speak(dialogue, &outcome);
    else
        finish_answer(dialogue, &outcome);
}

/* Saving and the like go on while the player thinks. */
static void idle(Dialogue *dialogue, double since)
{
    const double limit = dialogue->application->context.policy->idle_seconds;
    const double deadline = limit > 0 ? since + limit : (double)INFINITY;
    await(dialogue, clock_sooner(dialogue->due, deadline), true);
    Outcome outcome = {0};
    dialogue->due = session_tick(dialogue->application->session, clock_seconds(), &outcome);
    if (clock_seconds() >= deadline) {
        outcome_add(&outcome, (Message){SAY_IDLE_TOO_LONG, .numbers = {(int64_t)limit}});
        dialogue->ended = true;
    }
    speak(dialogue, &outcome);
}

void dialogue_run(Application *application, Outcome *greeting, const char *typed_ahead, int wake_fd,
                  bool (*told_to_end)(void))
{
    Dialogue dialogue = {
        .application = application, .wake_fd = wake_fd, .told_to_end = told_to_end};
    text_add(&dialogue.input, typed_ahead ? typed_ahead : "");
    outcome_say(greeting, SAY_LINES_GREETING);
    finish_answer(&dialogue, greeting);
    for (double last_line_at = clock_seconds(); !dialogue.ended;) {
        char *line = take_line(&dialogue);
        if (line) {
            obey(&dialogue, line);
            last_line_at = clock_seconds();
        } else if (dialogue.input_ended) {
            break;
        } else {
            idle(&dialogue, last_line_at);
        }
    }
    Outcome parting = {0};
    session_pause(application->session, &parting);
    speak(&dialogue, &parting);
    text_free(&dialogue.input);
    text_free(&dialogue.standing);
}
