/* Web pages to plain text, keeping the spacing that their boards depend on. */
#ifndef FORMATS_TEXT_HTML_H
#define FORMATS_TEXT_HTML_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* A page without its markup. Start with a zeroed one. */
typedef struct {
    Text text;
    uint32_t *source_lines; /* for each line of the text, the line of the page that it starts on */
    size_t line_count, line_capacity;
} PageText;

/* Whether decoded text starts with HTML's markup, or has it in the first row of a board. */
bool html_detect(const char *text);

/* False if the page has more lines than can be held. */
bool html_to_text(PageText *page, const char *html);

void html_free(PageText *page);

/* If "&name;" or "&#number;" starts at `at`, its length, or else 0. Sets the character that it
 * stands for, or 0 for a name that is not known. */
size_t html_entity(const char *at, uint32_t *character);

#endif
