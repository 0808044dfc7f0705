/* Taking the markup out of a web page. Pages with boards are often sloppy, so unlike a browser this
 * keeps blanks and line ends outside <pre> too. */
#include "formats/text/html.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/model/limits.h"
#include "formats/text/line.h"

enum {
    ENTITY_MAX_LETTERS = 16,
    FIRST_LATIN_1 = 0xA0,
    PAGE_MAX_LINES = INPUT_MAX_BYTES / sizeof(uint32_t),
};

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

/* What a tag does to the text. */
typedef enum { TAG_INLINE, TAG_BREAK, TAG_LINE, TAG_PARAGRAPH, TAG_PRE, TAG_HIDDEN } TagKind;

typedef struct {
    const char *name;
    TagKind kind;
} TagRule;

static const TagRule tags[] = {
    {"br", TAG_BREAK},        {"div", TAG_LINE},     {"li", TAG_LINE},      {"tr", TAG_LINE},
    {"p", TAG_PARAGRAPH},     {"h1", TAG_PARAGRAPH}, {"h2", TAG_PARAGRAPH}, {"h3", TAG_PARAGRAPH},
    {"h4", TAG_PARAGRAPH},    {"h5", TAG_PARAGRAPH}, {"h6", TAG_PARAGRAPH}, {"hr", TAG_PARAGRAPH},
    {"table", TAG_PARAGRAPH}, {"ol", TAG_PARAGRAPH}, {"ul", TAG_PARAGRAPH}, {"pre", TAG_PRE},
    {"textarea", TAG_PRE},    {"style", TAG_HIDDEN}, {"title", TAG_HIDDEN}, {"html", TAG_LINE},
    {"head", TAG_LINE},       {"body", TAG_LINE},    {"code", TAG_INLINE},  {"tt", TAG_INLINE},
    {"span", TAG_INLINE},     {"font", TAG_INLINE}};

typedef struct {
    PageText *page;
    uint32_t line;          /* of the page */
    bool in_line;           /* the text's last line has something on it */
    bool after_break;       /* a tag has ended that line, so the page's own line end adds nothing */
    bool in_pre, hidden;    /* inside such an element */
    bool indents_by_entity; /* the page has &nbsp;, so plain blanks only indent its source */
} PageReader;

static uint32_t named_character(const char *name, size_t length)
{
    static const char latin_1[] =
        "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg "
        "plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 "
        "iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave "
        "Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute "
        "Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave "
        "eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml "
        "divide oslash ugrave uacute ucirc uuml yacute thorn yuml ";
    static const struct {
        const char *name;
        uint32_t character;
    } others[] = {{"amp", '&'},      {"lt", '<'},       {"gt", '>'},       {"quot", '"'},
                  {"apos", '\''},    {"num", '#'},      {"dollar", '$'},   {"commat", '@'},
                  {"period", '.'},   {"ast", '*'},      {"plus", '+'},     {"lowbar", '_'},
                  {"ensp", ' '},     {"ndash", 0x2013}, {"mdash", 0x2014}, {"lsquo", 0x2018},
                  {"rsquo", 0x2019}, {"ldquo", 0x201C}, {"rdquo", 0x201D}, {"hellip", 0x2026},
                  {"euro", 0x20AC},  {"trade", 0x2122}, {"OElig", 0x152},  {"oelig", 0x153}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (strncmp(others[i].name, name, length) == 0 && !others[i].name[length])
            return others[i].character;
    uint32_t character = FIRST_LATIN_1;
    for (const char *at = latin_1; *at; at = strchr(at, ' ') + 1, character++)
        if (strncmp(at, name, length) == 0 && at[length] == ' ')
            return character;
    return 0;
}

size_t html_entity(const char *at, uint32_t *character)
{
    if (*at != '&')
        return 0;
    const bool numeric = at[1] == '#';
    const char *name = at + (numeric ? 2 : 1);
    const size_t length = strspn(name, LETTERS_AND_DIGITS);
    if (length == 0 || length > ENTITY_MAX_LETTERS || name[length] != ';')
        return 0;
    if (numeric) {
        const bool hexadecimal = *name == 'x' || *name == 'X';
        const uint64_t number = scan_leading_number(name + hexadecimal, hexadecimal ? 16 : 10);
        const bool valid = number <= 0x10FFFF && (number < 0xD800 || number > 0xDFFF);
        *character = valid ? (uint32_t)number : 0;
    } else {
        *character = named_character(name, length);
    }
    return (size_t)(name + length + 1 - at);
}

/* The rule for the tag that opens or closes at `at`, or NULL. */
static const TagRule *find_rule(const char *at)
{
    if (*at != '<')
        return NULL;
    at += at[1] == '/' ? 2 : 1;
    const size_t length = strspn(at, LETTERS_AND_DIGITS);
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        if (strncasecmp(tags[i].name, at, length) == 0 && !tags[i].name[length])
            return &tags[i];
    return NULL;
}

/* Whether the first line with a wall has a <br> or an entity among its squares. */
static bool first_row_has_markup(const char *text)
{
    const char *wall = strchr(text, '#'), *at = wall;
    if (!wall)
        return false;
    while (at > text && at[-1] != '\n')
        at--;
    for (const char *line = text; line < at; line = strchr(line, '\n') + 1)
        if (line_marks_comment(line))
            return false;
    while (line_square(*at))
        at++;
    uint32_t character;
    const TagRule *rule = find_rule(at);
    return (rule && rule->kind != TAG_INLINE) ||
           (html_entity(at, &character) > 0 && (character == '#' || unicode_is_space(character)));
}

bool html_detect(const char *text)
{
    const char *start = text + strspn(text, " \t\n");
    if (strncmp(start, "<?xml", 5) == 0 || strncmp(start, "<!--", 4) == 0)
        return strstr(start, "<html") != NULL;
    return strncasecmp(start, "<!DOCTYPE html", strlen("<!DOCTYPE html")) == 0 ||
           find_rule(start) || first_row_has_markup(text);
}

static void start_line(PageReader *reader)
{
    PageText *page = reader->page;
    if (reader->in_line)
        return;
    page->source_lines = memory_grow(page->source_lines, &page->line_capacity, page->line_count + 1,
                                     sizeof *page->source_lines);
    page->source_lines[page->line_count++] = reader->line;
    reader->in_line = true;
    reader->after_break = false;
}

static void end_line(PageReader *reader)
{
    start_line(reader);
    text_add_char(&reader->page->text, '\n');
    reader->in_line = false;
}

static void obey_tag(PageReader *reader, TagKind kind, bool closing)
{
    if (kind == TAG_HIDDEN)
        reader->hidden = !closing;
    if (kind == TAG_INLINE || kind == TAG_HIDDEN)
        return;
    if (kind == TAG_PRE)
        reader->in_pre = !closing;
    if (reader->in_line || kind == TAG_BREAK)
        end_line(reader);
    if (closing && (kind == TAG_PARAGRAPH || kind == TAG_PRE))
        end_line(reader);
    reader->after_break = true;
}

/* Obeys the tag or comment at `at`, and returns where it ends. NULL if there is none. */
static const char *take_tag(PageReader *reader, const char *at)
{
    if (*at != '<' || !(line_is_letter(at[1]) || (at[1] && strchr("/!?", at[1]))))
        return NULL;
    const char *end = at + 1 + strcspn(at + 1, "<>");
    if (strncmp(at, "<!--", 4) == 0) {
        end = strstr(at, "-->");
        end = end ? end + 2 : at + strlen(at) - 1;
    } else if (*end != '>') {
        return NULL;
    }
    const TagRule *rule = find_rule(at);
    obey_tag(reader, rule ? rule->kind : TAG_INLINE, at[1] == '/');
    for (; at < end; at++)
        reader->line += *at == '\n';
    return end + 1;
}

/* Adds the character or entity at `at`, and returns where it ends. */
static const char *take_character(PageReader *reader, const char *at)
{
    uint32_t character = 0;
    const size_t length = html_entity(at, &character);
    const bool source_indent = (*at == ' ' || *at == '\t') && !reader->in_line && !reader->in_pre &&
                               reader->indents_by_entity;
    if (reader->hidden || source_indent)
        return at + 1;
    if (character == '\n') {
        end_line(reader);
        return at + length;
    }
    start_line(reader);
    if (!character)
        text_add_char(&reader->page->text, *at);
    else if (!unicode_is_control(character) && !unicode_is_invisible(character))
        unicode_add(&reader->page->text, unicode_is_space(character) ? ' ' : character);
    return at + (character ? length : 1);
}

bool html_to_text(PageText *page, const char *html)
{
    PageReader reader = {
        .page = page, .line = 1, .indents_by_entity = strstr(html, "&nbsp;#") != NULL};
    while (*html && page->line_count < PAGE_MAX_LINES) {
        const char *past = take_tag(&reader, html);
        if (past) {
            html = past;
        } else if (*html == '\n') {
            if (!reader.after_break)
                end_line(&reader);
            reader.after_break = false;
            reader.line++;
            html++;
        } else if (reader.after_break && strchr(" \t", *html) &&
                   html[strspn(html, " \t")] == '\n') {
            html += strspn(html, " \t");
        } else {
            reader.after_break = false;
            html = take_character(&reader, html);
        }
    }
    return !*html;
}

void html_free(PageText *page)
{
    text_free(&page->text);
    free(page->source_lines);
}
