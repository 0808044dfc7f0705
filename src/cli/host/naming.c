/* A player's choice of a name, on their first visit to a host. */
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/batch/output.h"
#include "cli/host/host.h"
#include "grammar/requests.h"
#include "host/client.h"
#include "host/roster.h"

enum { ANSWER_MAX_BYTES = 4096 };

static void say(const char *line)
{
    Text text = {0};
    text_format(&text, "%s\n", line);
    output_send(&text);
    text_free(&text);
}

static bool has_name(const HostVisit *visit)
{
    Roster roster = roster_load(visit->host);
    const bool named = roster_name(&roster, &visit->player) != NULL;
    roster_free(&roster);
    return named;
}

static void welcome(const char *name)
{
    Text line = {0};
    text_format(&line, "Welcome, %s.", name);
    say(line.bytes);
    text_free(&line);
}

/* Returns the line without the blanks at either end. */
static const char *trim(Text *line)
{
    static const char blanks[] = " \t\r";
    while (line->length > 0 && strchr(blanks, line->bytes[line->length - 1]))
        text_cut(line, line->length - 1);
    return text_string(line) + strspn(text_string(line), blanks);
}

/* Acts on one line, and returns whether the asking is over. */
static bool take_answer(HostVisit *visit, const char *answer, Text *typed_ahead)
{
    const bool is_command = *answer && !isatty(STDIN_FILENO) && requests_understood(answer);
    if (is_command)
        text_format(typed_ahead, "%s\n", answer);
    if (is_command || !*answer) {
        say("You have no name yet, and will be asked again next time.");
        return true;
    }
    const char *refusal = roster_claim(visit->host, &visit->player, answer);
    if (!refusal) {
        welcome(answer);
        return true;
    }
    say(refusal);
    if (has_name(visit)) /* it was picked in another window meanwhile */
        return true;
    say("Type another name, or an empty line to go on without one.");
    return false;
}

bool host_ask_name(HostVisit *visit, Text *typed_ahead)
{
    if (has_name(visit))
        return true;
    say("Type a name for this host's tables, or an empty line to go on without one.");
    const double deadline = clock_seconds() + visit->limits.idle_seconds;
    Text line = {0};
    ClientResult result;
    do {
        text_cut(&line, 0);
        result = client_read_line(STDIN_FILENO, ANSWER_MAX_BYTES, deadline, &line);
    } while (result == CLIENT_SENT && !take_answer(visit, trim(&line), typed_ahead));
    if (result == CLIENT_TOO_MUCH) /* no name, but it may be the start of a long line of moves */
        text_add(typed_ahead, line.bytes);
    if (result == CLIENT_TOO_SLOW)
        output_complain("no name came within %u s, so the visit has ended",
                        (unsigned)visit->limits.idle_seconds);
    text_free(&line);
    return result != CLIENT_TOO_SLOW;
}

Status host_take_name(HostVisit *visit, const char *name)
{
    const char *refusal = roster_claim(visit->host, &visit->player, name);
    if (refusal)
        output_complain("%s", refusal);
    else
        welcome(name);
    return refusal ? STATUS_TROUBLE : STATUS_OK;
}
