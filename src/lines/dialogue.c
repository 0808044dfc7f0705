/* Reading a line, and finishing its answer before the next. */
#include "lines/dialogue.h"

#include <math.h>
#include <string.h>

#include "base/clock.h"
#include "grammar/choosing.h"
#include "grammar/requests.h"
#include "lines/sentences.h"

enum { LINE_MAX_MIB = 16 };

typedef struct {
    Application *application;
    Link *link;
    bool quit;
    Text input; /* read, and from `taken` on not yet acted on */
    size_t taken;
    bool overlong; /* the start of the next line has been thrown away */
    Text output;   /* said, and from `sent` on not yet written */
    size_t sent;
    Text prompt; /* as it was last said */
    double due;  /* when the session next wants a tick */
} Dialogue;

static bool is_over(const Dialogue *dialogue)
{
    return dialogue->quit || dialogue->link->state != LINK_OPEN;
}

/* Writes what the link will take. Returns whether that was everything. */
static bool send_output(Dialogue *dialogue)
{
    Text *output = &dialogue->output;
    dialogue->sent += link_send(dialogue->link, text_string(output) + dialogue->sent,
                                output->length - dialogue->sent);
    if (dialogue->sent == output->length)
        text_cut(output, dialogue->sent = 0);
    return output->length == 0;
}

/* Adds an outcome, and any notices of the store's, to the output, and clears it. */
static void speak(Dialogue *dialogue, Outcome *outcome)
{
    sentences_add(&dialogue->output, outcome);
    for (const char *notice; (notice = store_notice(dialogue->application->context.store));)
        text_format(&dialogue->output, "%s\n", notice);
    outcome_clear(outcome);
}

/* Waits as link_wait() does, and gives the session its tick, in which it saves when that is due. */
static void await(Dialogue *dialogue, unsigned flags, Outcome *outcome)
{
    LinkInput read;
    link_wait(dialogue->link, flags, dialogue->due, &read);
    text_add_bytes(&dialogue->input, read.bytes, read.length);
    if (signals_take(SIGNAL_STOP))
        signals_stop_job();
    dialogue->due = session_tick(dialogue->application->session, clock_seconds(), outcome);
}

/* What stands is said when it changes, or when there is nothing else to say. */
static void add_prompt(Dialogue *dialogue, Outcome *outcome)
{
    Outcome prompt = {0};
    session_prompt(dialogue->application->session, &prompt);
    Text words = {0};
    sentences_add(&words, &prompt);
    if (outcome->said.count == 0 ||
        strcmp(text_string(&words), text_string(&dialogue->prompt)) != 0)
        for (size_t i = 0; i < prompt.said.count; i++)
            outcome_say(outcome, prompt.said.items[i]);
    text_free(&dialogue->prompt);
    dialogue->prompt = words;
    outcome_clear(&prompt);
}

/* Waits until the session has said all that it has to say, and speaks it. */
static void finish_answer(Dialogue *dialogue, Outcome *outcome)
{
    Session *session = dialogue->application->session;
    dialogue->due = session_tick(session, clock_seconds(), outcome);
    while (session_busy(session) && !is_over(dialogue)) {
        link_note_activity(dialogue->link);
        await(dialogue, 0, outcome);
    }
    link_note_activity(dialogue->link);
    add_prompt(dialogue, outcome);
    session_caution(session, outcome);
    if (outcome->said.count == 0)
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
    if (end || (line && dialogue->link->input_ended)) {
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
        outcome_say(&outcome, SAY_LINE_TOO_LONG(LINE_MAX_MIB));
    else if (line[strspn(line, " \t\r")] == '\0')
        return;
    else
        dialogue->quit = requests_obey(dialogue->application, line, &outcome) == COMMAND_QUIT;
    dialogue->overlong = false;
    choosing_follow(dialogue->application, outcome.choice, &outcome);
    if (dialogue->quit) {
        outcome_say(&outcome, SAY_LINES_FAREWELL);
        speak(dialogue, &outcome);
    } else {
        finish_answer(dialogue, &outcome);
    }
}

/* The game is saved first. Only then are the last words waited for. */
static void part(Dialogue *dialogue)
{
    Link *link = dialogue->link;
    Outcome parting = {0};
    if (link->state == LINK_IDLE)
        outcome_say(&parting, SAY_IDLE_TOO_LONG((int64_t)link->idle_seconds));
    session_pause(dialogue->application->session, &parting);
    speak(dialogue, &parting);
    double deadline = INFINITY;
    while (!send_output(dialogue) && clock_seconds() < deadline) {
        if (link->state != LINK_OPEN && isinf(deadline))
            deadline = clock_seconds() + (double)PARTING_SECONDS;
        link_wait(link, WAIT_FOR_OUTPUT, deadline, NULL);
    }
}

/* No line is taken until the last answer has been written, so the output never piles up. */
void dialogue_run(Application *application, Outcome *greeting, const char *typed_ahead, Link *link)
{
    Dialogue dialogue = {.application = application, .link = link};
    text_add(&dialogue.input, typed_ahead ? typed_ahead : "");
    outcome_say(greeting, SAY_LINES_GREETING);
    finish_answer(&dialogue, greeting);
    while (!is_over(&dialogue)) {
        const bool answered = send_output(&dialogue);
        char *line = answered && !is_over(&dialogue) ? take_line(&dialogue) : NULL;
        if (line) {
            obey(&dialogue, line);
        } else if (is_over(&dialogue) || (answered && link->input_ended)) {
            break;
        } else {
            Outcome outcome = {0};
            await(&dialogue, answered ? WAIT_FOR_INPUT : WAIT_FOR_OUTPUT, &outcome);
            speak(&dialogue, &outcome);
        }
    }
    part(&dialogue);
    text_free(&dialogue.input);
    text_free(&dialogue.output);
    text_free(&dialogue.prompt);
}
