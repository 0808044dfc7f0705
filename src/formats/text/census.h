/* How much a line looks like a row, by the characters that it is made of. */
#ifndef FORMATS_TEXT_CENSUS_H
#define FORMATS_TEXT_CENSUS_H

#include "formats/text/line.h"

/* Sets the kind and traits of a line that is not blank. */
void census_classify(Line *line);

/* Whether the text is squares and nothing else, two or more of them walls. */
bool census_is_plain_row(const char *start, const char *end);

/* The XSB character that `character` stands for in a board, or '\0'. */
char census_square(char character);

#endif
