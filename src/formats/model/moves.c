/* Moves as text. */
#include "formats/model/moves.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/scan.h"
#include "formats/model/limits.h"
#include "formats/model/runlength.h"

#define BRACKET_UNMATCHED "a jump's bracket has no partner"

/* Appends the text without its blanks. `marks` are the characters allowed besides moves. */
static const char *join(Text *joined, const char *text, size_t length, const char *marks)
{
    for (size_t i = 0; i < length; i++) {
        if (text[i] && strchr(" \t\r\n", text[i]))
            continue;
        if (!text[i] || !(strchr("lurdLURD0123456789()", text[i]) || strchr(marks, text[i])))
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

/* Removes the * from the moves after `start`, and sets the cursor to where it was. */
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
    const char *fault = join(&joined, text, length, cursor ? "*" : "");
    if (!fault)
        fault = expand(moves, &joined);
    if (!fault && cursor)
        fault = take_mark(moves, start, cursor);
    if (fault)
        text_cut(moves, start);
    text_free(&joined);
    return fault;
}

/* Takes the brackets out of expanded moves, and sets how many letters make up the opening jump. */
static const char *take_brackets(Text *moves, size_t *jump_length)
{
    size_t length = 0, letters = 0;
    bool jumping = false, opening = true;
    for (const char *at = moves->bytes; *at; at++) {
        if (*at != '[' && *at != ']') {
            const bool capital = *at >= 'A' && *at <= 'Z';
            opening = opening && (jumping || !capital);
            letters += *at != '*';
            moves->bytes[length++] = (char)(jumping && capital ? *at - 'A' + 'a' : *at);
        } else if (jumping == (*at == '[')) {
            return BRACKET_UNMATCHED;
        } else {
            jumping = !jumping;
            *jump_length = opening ? letters : *jump_length;
        }
    }
    text_cut(moves, length);
    return jumping ? BRACKET_UNMATCHED : NULL;
}

const char *moves_parse_reverse(Text *jump, Text *moves, const char *text, size_t length,
                                size_t *cursor)
{
    Text joined = {0}, all = {0};
    size_t jump_length = 0;
    const char *fault = join(&joined, text, length, "*[]");
    if (!fault && text_string(&joined)[strspn(text_string(&joined), "*")] != '[')
        fault = "reverse play starts with a jump, even an empty one: []";
    if (!fault)
        fault = expand(&all, &joined);
    if (!fault)
        fault = take_brackets(&all, &jump_length);
    if (!fault)
        fault = take_mark(&all, 0, cursor);
    if (!fault) {
        text_add_bytes(jump, all.bytes, jump_length);
        text_add(moves, all.bytes + jump_length);
        *cursor = *cursor > jump_length ? *cursor - jump_length : 0;
    }
    text_free(&joined);
    text_free(&all);
    return fault;
}

/* Reads a small number and the mark that follows it. Returns what comes next, or NULL. */
static const char *take_coordinate(const char *at, char mark, int32_t *number)
{
    at += strspn(at, " ");
    const size_t digits = strspn(at, "0123456789");
    if (digits == 0 || digits > 3)
        return NULL;
    *number = (int32_t)scan_leading_number(at, 10);
    at += digits + strspn(at + digits, " ");
    return *at == mark ? at + 1 : NULL;
}

const char *moves_jump_to_square(const char *text, JumpSquare *square)
{
    const char *at = *text == '[' ? take_coordinate(text + 1, ',', &square->column) : NULL;
    return at ? take_coordinate(at, ']', &square->row) : NULL;
}
