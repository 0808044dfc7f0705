/* Cutting text into lines, without what mail, forums and spreadsheets put around them. */
#include "formats/text/line.h"

#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "formats/text/census.h"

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

/* Takes the quotes off a row from a spreadsheet or a program: "#@$.#", */
static void strip_quotes(Line *line, const char *content)
{
    const char *close = line->end - (line->end[-1] == ',' ? 2 : 1);
    if (close <= content || *close != *content)
        return;
    if (census_is_plain_row(content + 1, close)) {
        line->start = content + 1;
        line->end = close;
        trim(line);
    }
}

/* Some clients copy a board with its coordinates: " 1|#####". No run-length row starts so. */
static void strip_label(Line *line, const char *content)
{
    const char *bar = content + strspn(content, "0123456789");
    if (*bar == '|' && bar + 1 < line->end && strchr("#* -_", bar[1]))
        line->start = bar + 1;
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

/* A "Comment:" with no end of its own is one line, and must not swallow the levels after it. */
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

static bool starts_with_key(const char *start, const char *end)
{
    const char *at = start;
    while (at < end && line_is_letter(*at))
        at++;
    return at - start >= 2 && *at == ':';
}

Line line_at(const char *at, uint32_t number)
{
    Line line = cut(at, number);
    if (!*at)
        return line;
    const char *content = line_content(&line);
    if (starts_with_key(content, line.end)) {
        line.kind = opens_comment(&line) && extend_comment(&line) ? LINE_COMMENT : LINE_TEXT;
        return line;
    }
    if (content < line.end &&
        (*content == '[' || *content == '<' || line.end[-1] == ']' || line.end[-1] == '>'))
        strip_tags(&line);
    else if (content < line.end && (*content == '"' || *content == '\''))
        strip_quotes(&line, content);
    else if (*content >= '0' && *content <= '9')
        strip_label(&line, content);

    content = line_content(&line);
    if (content == line.end || (*content == '`' && line_match(content, line.end, "```")) ||
        (*content == '~' && line_match(content, line.end, "~~~")))
        line.kind = LINE_BLANK;
    else if (content[0] == ':' && content[1] == ':')
        line.kind = LINE_IGNORED;
    else if (*content == ';')
        line.kind = LINE_TEXT;
    else
        census_classify(&line);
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
