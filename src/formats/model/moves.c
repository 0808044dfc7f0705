/* Moves as text. */
#include "formats/model/moves.h"

#include <stdbool.h>
#include <string.h>

#include "formats/model/limits.h"
#include "formats/model/runlength.h"

static const char *join(Text *joined, const char *text, size_t length, bool marked)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] && strchr(" \t\r\n", text[i]))
            continue;
        if (!text[i] || !(strchr("lurdLURD0123456789()", text[i]) || (marked && text[i] == '*')))
            return "moves are the letters l, u, r and d, with counts and (groups)";
        text_add_char(joined, text[i]);
    }
    return NULL;
}

static const char *expand(Text *moves, const Text *joined)
{
    const size_t limit = MOVES_MAX + (strchr(text_string(joined), '*') ? 1U : 0U);
    switch (runlength_expand(moves, text_string(joined), joined->length, limit)) {
    case RUNS_MALFORMED:
        return "a count repeats nothing, or a bracket has no partner";
    case RUNS_TOO_DEEP:
        return GROUPS_TOO_DEEP;
    case RUNS_TOO_LONG:
        return MOVES_TOO_MANY;
    case RUNS_OK:
        break;
    }
    return NULL;
}

/* Takes the mark out of the moves from `start` on. */
static const char *take_mark(Text *moves, size_t start, size_t *cursor)
{
    char *mark = strchr(moves->bytes + start, '*');
    *cursor = mark ? (size_t)(mark - moves->bytes) - start : moves->length - start;
    if (!mark)
        return NULL;
    if (strchr(mark + 1, '*'))
        return "more than one * marks the current position";
    memmove(mark, mark + 1, strlen(mark));
    moves->length--;
    return NULL;
}

const char *moves_parse(Text *moves, const char *text, size_t length, size_t *cursor)
{
    const size_t start = moves->length;
    Text joined = {0};
    const char *fault = join(&joined, text, length, cursor != NULL);
    if (!fault)
        fault = expand(moves, &joined);
    if (!fault && cursor)
        fault = take_mark(moves, start, cursor);
    if (fault)
        text_cut(moves, start);
    text_free(&joined);
    return fault;
}
