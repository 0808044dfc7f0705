/* Program source to plain text: the boards that it holds in string literals. */
#ifndef FORMATS_TEXT_SCRIPT_H
#define FORMATS_TEXT_SCRIPT_H

#include "formats/text/html.h"

/* Writes each string that is rows of a board as those rows. All else becomes lines that start with
 * "::". Returns whether there was such a string. Release the result with html_free(). */
bool script_to_text(PageText *page, const char *source);

#endif
