/* Building and releasing outcomes. */
#include "game/session/outcome.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A message's texts point at constant strings, so the copies are owned through this list. */
static const char *keep_text(Outcome *outcome, const char *text)
{
    outcome->texts = memory_grow(outcome->texts, &outcome->text_capacity, outcome->text_count + 1,
                                 sizeof *outcome->texts);
    return outcome->texts[outcome->text_count++] = memory_copy_string(text);
}

void outcome_add(Outcome *outcome, Message message)
{
    for (size_t i = 0; i < MESSAGE_PARTS; i++)
        if (message.texts[i])
            message.texts[i] = keep_text(outcome, message.texts[i]);
    outcome->messages =
        memory_grow(outcome->messages, &outcome->capacity, outcome->count + 1, sizeof message);
    outcome->messages[outcome->count++] = message;
}

void outcome_say(Outcome *outcome, Phrase phrase)
{
    outcome_add(outcome, (Message){.phrase = phrase});
}

void outcome_move_back(Outcome *outcome, size_t first, size_t to)
{
    for (; first < outcome->count; first++, to++) {
        const Message message = outcome->messages[first];
        memmove(outcome->messages + to + 1, outcome->messages + to, (first - to) * sizeof message);
        outcome->messages[to] = message;
    }
}

void outcome_narrate_from(Outcome *outcome, size_t first)
{
    for (; first < outcome->count; first++)
        outcome->messages[first].narrates = true;
}

bool outcome_says(const Outcome *outcome, Phrase phrase)
{
    for (size_t i = 0; i < outcome->count; i++)
        if (outcome->messages[i].phrase == phrase)
            return true;
    return false;
}

void outcome_clear(Outcome *outcome)
{
    for (size_t i = 0; i < outcome->text_count; i++)
        free(outcome->texts[i]);
    free(outcome->texts);
    free(outcome->messages);
    text_free(&outcome->clipboard);
    *outcome = (Outcome){0};
}
