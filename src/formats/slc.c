/* SLC, through expat. No handler for outside entities is set, so no other file is ever opened. */
#include "formats/slc.h"

#include <expat.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/model/limits.h"
#include "formats/model/notes.h"
#include "formats/text/html.h"
#include "formats/text/rows.h"

enum { ELEMENTS_MAX_DEPTH = 32, CHUNK_BYTES = 16 * 1024 * 1024 };

typedef struct {
    XML_Parser parser;
    Collection *collection;
    const char *file;
    Problem *problem;
    bool failed, in_level, described;
    size_t depth, references; /* `references` counts every & in the file */
    Text content;             /* since the last tag */
    Text file_title, file_author, file_notes;
    const char *file_fault; /* NULL, or why none of the file's levels can be played */
    Text title, author;
    uint32_t level_line;
    uint32_t lines_skipped; /* XML allows nothing before its declaration, but pastes have it */
    Rows rows;
} SlcReader;

bool slc_detect(const char *text)
{
    static const char *const starts[] = {"<?xml", "<!DOCTYPE", "<!--", "<SokobanLevels", "<Level"};
    text += strspn(text, " \t\n");
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (scan_starts(text, starts[i]))
            return strstr(text, "<SokobanLevels") || strstr(text, "<L>");
    return false;
}

static uint32_t current_line(const SlcReader *reader)
{
    return (uint32_t)XML_GetCurrentLineNumber(reader->parser) + reader->lines_skipped;
}

static void refuse(SlcReader *reader, const char *cause)
{
    if (!reader->failed)
        problem_set(reader->problem, current_line(reader), "%s", cause);
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void take_attribute(Text *label, const char **attributes, const char *name)
{
    text_cut(label, 0);
    for (; *attributes; attributes += 2)
        if (strcasecmp(attributes[0], name) == 0)
            unicode_set_label(label, attributes[1], strnlen(attributes[1], LABEL_MAX_BYTES * 2));
}

static void XMLCALL start_element(void *data, const char *name, const char **attributes)
{
    SlcReader *reader = data;
    text_cut(&reader->content, 0);
    if (++reader->depth > ELEMENTS_MAX_DEPTH) {
        refuse(reader, "elements are nested deeper than the limit of 32");
    } else if (strcmp(name, "LevelCollection") == 0) {
        take_attribute(&reader->file_author, attributes, "Copyright");
        reader->described = false;
    } else if (strcmp(name, "Level") == 0) {
        if (reader->in_level)
            refuse(reader, "a Level inside a Level");
        take_attribute(&reader->title, attributes, "Id");
        take_attribute(&reader->author, attributes, "Copyright");
        reader->level_line = current_line(reader);
        reader->in_level = true;
    }
}

static void end_level(SlcReader *reader)
{
    if (!reader->described) {
        reader->file_fault = notes_other_game(reader->file_notes.bytes);
        collection_describe(reader->collection,
                            &(Heading){.title = text_string(&reader->file_title),
                                       .author = text_string(&reader->file_author),
                                       .notes = text_string(&reader->file_notes)});
    }
    reader->described = true;
    reader->in_level = false;
    Entry entry = {.title = text_string(&reader->title),
                   .author = text_string(&reader->author),
                   .file = reader->file,
                   .line = reader->level_line};
    const size_t expansion = rows_finish(&reader->rows, &entry);
    entry_inspect(&entry, reader->file_fault);
    collection_add(reader->collection, &entry);
    if (!collection_spend(reader->collection, expansion))
        refuse(reader, collection_room(reader->collection).refusal);
}

/* A stray bar at either end of a row is no square, and neither is a line end. */
static void end_row(SlcReader *reader)
{
    const char *origin = text_string(&reader->content), *end = origin + reader->content.length;
    while (end > origin && strchr(" \t\n|", end[-1]))
        end--;
    const char *start = origin;
    while (start < end && (*start == '\n' || *start == '|'))
        start++;
    rows_add(&reader->rows, origin, start, end, current_line(reader));
}

/* Adds the element's lines to the file's notes, the first of them after `key`. */
static void end_note(SlcReader *reader, const char *key)
{
    for (const char *at = text_string(&reader->content); *(at += strspn(at, " \t\n")); key = "") {
        const size_t length = scan_line_length(at);
        text_add(&reader->file_notes, key);
        unicode_add_clean(&reader->file_notes, at, length);
        text_add_char(&reader->file_notes, '\n');
        at += length;
    }
}

static void XMLCALL end_element(void *data, const char *name)
{
    SlcReader *reader = data;
    reader->depth--;
    if (reader->failed)
        return;
    if (strcmp(name, "Level") == 0)
        end_level(reader);
    else if (reader->in_level && strcmp(name, "L") == 0)
        end_row(reader);
    else if (strcmp(name, "Title") == 0)
        unicode_set_label(reader->in_level ? &reader->title : &reader->file_title,
                          text_string(&reader->content), reader->content.length);
    else if (!reader->in_level && strcmp(name, "Description") == 0)
        end_note(reader, "");
    else if (!reader->in_level && strcmp(name, "Email") == 0)
        end_note(reader, "Email: ");
    else if (!reader->in_level && strcmp(name, "Url") == 0)
        end_note(reader, "Url: ");
    text_cut(&reader->content, 0);
}

static void XMLCALL take_content(void *data, const char *bytes, int length)
{
    SlcReader *reader = data;
    text_add_bytes(&reader->content, bytes, (size_t)length);
}

/* An entity that only the unread DTD could explain stays as it was written, for the player to see.
 */
static void XMLCALL take_unknown_entity(void *data, const char *name, int is_parameter)
{
    SlcReader *reader = data;
    if (!is_parameter)
        text_format(&reader->content, "&%s;", name);
}

/* Entities may not hold other entities. So the length of one, times the number of references in the
 * file, bounds what it can expand to. */
static void XMLCALL check_entity(void *data, const char *name, int is_parameter, const char *value,
                                 int length, const char *base, const char *system_id,
                                 const char *public_id, const char *notation)
{
    (void)name, (void)is_parameter, (void)base, (void)system_id, (void)public_id, (void)notation;
    SlcReader *reader = data;
    if (!value)
        refuse(reader, "an XML entity names another file, which is never read");
    else if (memchr(value, '&', (size_t)length) ||
             (uint64_t)length * reader->references > collection_room(reader->collection).bytes)
        refuse(reader, "an XML entity could expand past the limit on input");
}

/* Appends the text with HTML's named entities as numeric ones. Files rely on a DTD for those, which
 * is never read, and expat would drop them from attributes. Unknown names are made plain text,
 * unless the file declares entities of its own. */
static void spell_out_entities(Text *out, const char *text)
{
    const bool declares = strstr(text, "<!ENTITY") != NULL;
    while (*text) {
        uint32_t character = 0;
        size_t length = text[1] == '#' ? 0 : html_entity(text, &character);
        if (length > 0 && character >= 0x80) {
            text_format(out, "&#%" PRIu32 ";", character);
        } else if (length > 0 && !declares && !(character && strchr("&<>\"'", (int)character))) {
            text_add(out, "&amp;");
            length = 1;
        } else {
            const char *end = strncmp(text, "<![CDATA[", 9) == 0 ? strstr(text, "]]>") : text + 1;
            end = end ? end : text + strlen(text);
            while (*end && *end != '&' && !(end[0] == '<' && end[1] == '!'))
                end++;
            length = (size_t)(end - text);
            text_add_bytes(out, text, length);
        }
        text += length;
    }
}

static void parse(SlcReader *reader, const char *text)
{
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader->parser, take_content);
    XML_SetSkippedEntityHandler(reader->parser, take_unknown_entity);
    XML_SetEntityDeclHandler(reader->parser, check_entity);
    for (const char *at = strchr(text, '&'); at; at = strchr(at + 1, '&'))
        reader->references++;
    for (; *text == ' ' || *text == '\t' || *text == '\n'; text++)
        reader->lines_skipped += *text == '\n';

    for (size_t left = strlen(text), length; left > 0; text += length, left -= length) {
        length = left < CHUNK_BYTES ? left : CHUNK_BYTES;
        if (XML_Parse(reader->parser, text, (int)length, length == left) == XML_STATUS_OK)
            continue;
        if (!reader->failed)
            problem_set(reader->problem, current_line(reader), "bad XML: %s",
                        XML_ErrorString(XML_GetErrorCode(reader->parser)));
        reader->failed = true;
        return;
    }
}

bool slc_read(Collection *collection, const char *file, const char *text, Problem *problem)
{
    SlcReader reader = {.parser = XML_ParserCreate("UTF-8"),
                        .collection = collection,
                        .file = file,
                        .problem = problem};
    if (!reader.parser)
        return problem_set(problem, 0, "out of memory");
    Text spelled_out = {0};
    if (strchr(text, '&'))
        spell_out_entities(&spelled_out, text);
    parse(&reader, spelled_out.bytes ? spelled_out.bytes : text);
    text_free(&spelled_out);
    XML_ParserFree(reader.parser);
    rows_free(&reader.rows);
    text_free(&reader.content);
    text_free(&reader.file_title);
    text_free(&reader.file_author);
    text_free(&reader.file_notes);
    text_free(&reader.title);
    text_free(&reader.author);
    return !reader.failed;
}
