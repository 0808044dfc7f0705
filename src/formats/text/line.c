/* Cutting text into lines, and judging from its characters how much each looks like a row.
 * What one line alone cannot settle is left to scan.c. */
#include "formats/text/line.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "formats/model/runlength.h"

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

static const char *skip_blanks(const char *at, const char *end)
{
    while (at < end && is_blank(*at))
        at++;
    return at;
}

const char *line_content(const Line *line)
{
    return skip_blanks(line->start, line->end);
}

const char *line_match(const char *at, const char *end, const char *word)
{
    const size_t length = strlen(word);
    return (size_t)(end - at) >= length && strncasecmp(at, word, length) == 0 ? at + length : NULL;
}

static void trim(Line *line)
{
    while (line->end > line->start && is_blank(line->end[-1]))
        line->end--;
}

/* What a line is made of. */
typedef struct {
    size_t walls, floors, stars, players, crates, targets;
    size_t digits, brackets, bars, unknown;
    char first, last; /* the outermost characters that are neither floor nor a bar */
    size_t span;      /* squares from the first to the last */
    bool words;
    bool starts_as_row; /* two walls and a piece come before any unknown character */
} LineCensus;

/* Whether three letters here look like a word. A repeated letter is more likely the terrain of
 * some other game, and "b" and "p" are squares. */
static bool starts_word(const char *at, const char *end)
{
    return end - at >= 3 && line_is_letter(at[0]) && line_is_letter(at[1]) &&
           line_is_letter(at[2]) && at[0] != at[1] &&
           !(line_square(at[1]) && (line_square(at[0]) || line_square(at[2])));
}

static void count_other(LineCensus *census, char character)
{
    if (character >= '0' && character <= '9') {
        census->digits++;
    } else if (character == '(' || character == ')') {
        census->brackets++;
    } else if (character == '|') {
        census->bars++;
    } else if (((unsigned char)character & 0xC0) != 0x80 && census->unknown++ == 0) {
        census->starts_as_row =
            census->walls >= 2 && census->players + census->crates + census->targets > 0;
    }
}

static LineCensus take_census(const char *at, const char *end)
{
    LineCensus census = {0};
    for (size_t squares = 0; at < end; at++) {
        const char square = line_square(*at);
        census.walls += square == '#';
        census.floors += square == ' ';
        census.stars += square == '*';
        census.players += square == '@' || square == '+';
        census.crates += square == '$';
        census.targets += square == '.';
        if (!square)
            count_other(&census, *at);
        census.words = census.words || starts_word(at, end);
        squares += square && (census.first || square != ' ');
        if (square != ' ' && *at != '|') {
            census.last = *at;
            census.span = squares;
            if (!census.first)
                census.first = *at;
        }
        at += *at == UNKNOWN_MARK && at + 1 < end;
    }
    return census;
}

static unsigned traits_of(const LineCensus *census, bool ends_in_bar)
{
    const bool pieces = census->players + census->crates + census->targets > 0;
    const bool counted = census->digits > 0;
    unsigned traits = (census->walls ? HAS_WALL : 0U) | (counted ? HAS_COUNTS : 0U);
    if (census->words && !census->starts_as_row)
        return traits | HAS_UNKNOWN | HAS_WORDS;
    traits |=
        (census->players ? HAS_PLAYER : 0U) | (census->crates + census->stars ? HAS_CRATE : 0U);
    if (census->players + census->crates > 0 || (pieces && !census->unknown))
        traits |= HAS_PIECE;
    if (census->bars >= (ends_in_bar ? 3U : 2U) && census->walls > 0)
        traits |= HAS_ROWS | IS_END_WALL;
    if (census->unknown)
        return traits | HAS_UNKNOWN;
    if (ends_in_bar)
        traits |= IS_BARRED;
    if (!pieces && census->walls >= (counted ? 1U : 3U) && census->walls * 2 >= census->span)
        traits |= census->walls == census->span ? IS_END_WALL | IS_SOLID : IS_END_WALL;
    return traits;
}

/* For a line that has only characters which a board may have. */
static LineKind kind_of_clean(const LineCensus *census, bool ends_in_bar)
{
    if (census->span == 0)
        return LINE_FILLER;
    if (ends_in_bar || (census->bars > 0 && census->players > 0))
        return LINE_ROW;
    if (census->walls > 0) /* but "#3." is a title */
        return census->digits && census->walls == 1 && census->last != '#' ? LINE_LOOSE : LINE_ROW;
    if (census->digits > 0)
        return LINE_FILLER;
    const bool rule = census->stars >= 3 && census->stars == census->span;
    return census->first == '*' && census->last == '*' && !rule ? LINE_ROW : LINE_LOOSE;
}

/* For a line that has some other character. */
static LineKind kind_of_odd(const LineCensus *census)
{
    const bool framed = census->first == '#' && census->last == '#';
    const bool pieces = census->players + census->crates > 0;
    if (census->starts_as_row)
        return LINE_ROW;
    if (census->words)
        return census->walls >= (census->first == '#' ? 2U : 3U) ? LINE_LOOSE : LINE_TEXT;
    if (census->walls >= 2 && (framed || pieces || !census->digits))
        return LINE_ROW;
    if (census->walls >= 2)
        return LINE_LOOSE;
    return census->digits ? LINE_TEXT : LINE_FILLER;
}

/* Sets the kind and traits of a line that is not blank. */
static void classify(Line *line)
{
    const char *content = line_content(line);
    LineCensus census = take_census(content, line->end);

    /* Digits or brackets that are not valid run-length form make a line text. A line with bars is
     * excused, since it may be part of a board that was wrapped in the middle of a count. */
    if (census.unknown + census.bars == 0 && census.digits + census.brackets > 0 &&
        runlength_expand(NULL, content, (size_t)(line->end - content), SIZE_MAX) == RUNS_MALFORMED)
        census.unknown = 1;
    const bool ends_in_bar = line->end[-1] == '|';
    line->traits = traits_of(&census, ends_in_bar);
    line->kind = census.unknown ? kind_of_odd(&census) : kind_of_clean(&census, ends_in_bar);
}

/* Where a tag that starts at `at` ends, or NULL. Only these names count: "<Untitled>" is text. */
static const char *match_tag(const char *at, const char *end)
{
    static const char *const names[] = {"body", "br", "code", "div",  "font",
                                        "html", "p",  "pre",  "span", "tt"};
    if (end - at < 2 || (*at != '<' && *at != '['))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const char *past = line_match(at + (at[1] == '/' ? 2 : 1), end, names[i]);
        if (past && past < end && strchr(" =/>]", *past)) {
            past += strcspn(past, "<>[]\n");
            return past < end && *past == (*at == '<' ? '>' : ']') ? past + 1 : NULL;
        }
    }
    return NULL;
}

/* Takes off what forums and web pages put around a board. */
static void strip_tags(Line *line)
{
    for (const char *past; (past = match_tag(line_content(line), line->end));)
        line->start = past;
    for (const char *at = line->end; at > line->start;) {
        if (*--at != '<' && *at != '[')
            continue;
        if (match_tag(at, line->end) != line->end)
            break;
        line->end = at;
    }
    trim(line);
}

/* The line's bounds, without mail's quoting. */
static Line cut(const char *at, uint32_t number)
{
    Line line = {.origin = at, .start = at, .number = number, .next_number = number + 1};
    const char *newline = strchr(at, '\n');
    line.end = newline ? newline : at + strlen(at);
    line.next = *line.end ? line.end + 1 : line.end;
    for (at = line_content(&line); *at == '>'; at = line_content(&line))
        line.start = at + 1;
    trim(&line);
    return line;
}

static bool opens_comment(const Line *line)
{
    return line_match(line_content(line), line->end, "comment:");
}

static bool closes_comment(const Line *line)
{
    const char *at = line_match(line_content(line), line->end, "comment");
    if (at && at < line->end && strchr("-_ ", *at))
        at++;
    at = at ? line_match(at, line->end, "end") : NULL;
    return at && (at == line->end || *at == ':');
}

bool line_marks_comment(const char *at)
{
    const Line line = cut(at, 0);
    return opens_comment(&line) || closes_comment(&line);
}

/* Extends a "Comment:" line to its "Comment-End:". False if it has none: it is then one line, and
 * must not swallow the levels after it. */
static bool extend_comment(Line *line)
{
    for (Line inner = *line; *inner.next;) {
        inner = cut(inner.next, inner.next_number);
        if (opens_comment(&inner))
            break;
        if (closes_comment(&inner)) {
            line->end = inner.origin;
            line->next = inner.next;
            line->next_number = inner.next_number;
            return true;
        }
    }
    return false;
}

bool line_has_key(const Line *line)
{
    const char *start = line_content(line), *at = start;
    while (at < line->end && line_is_letter(*at))
        at++;
    return at - start >= 2 && *at == ':';
}

Line line_at(const char *at, uint32_t number)
{
    Line line = cut(at, number);
    if (!*at)
        return line;
    const char *content = line_content(&line);
    if (line_has_key(&line)) {
        line.kind = opens_comment(&line) && extend_comment(&line) ? LINE_COMMENT : LINE_TEXT;
        return line;
    }
    if (content < line.end &&
        (*content == '[' || *content == '<' || line.end[-1] == ']' || line.end[-1] == '>'))
        strip_tags(&line);

    content = line_content(&line);
    if (content == line.end || (*content == '`' && line_match(content, line.end, "```")) ||
        (*content == '~' && line_match(content, line.end, "~~~")))
        line.kind = LINE_BLANK;
    else if (content[0] == ':' && content[1] == ':')
        line.kind = LINE_IGNORED;
    else if (*content == ';')
        line.kind = LINE_TEXT;
    else
        classify(&line);
    return line;
}

Line line_next(const Line *line)
{
    return line_at(line->next, line->next_number);
}

bool line_skip_empty(const char **at, uint32_t *number)
{
    const uint32_t first = *number;
    for (const char *ahead = *at; *ahead == '\n' || is_blank(*ahead); ahead++) {
        if (*ahead == '\n') {
            *at = ahead + 1;
            ++*number;
        }
    }
    return *number != first;
}
