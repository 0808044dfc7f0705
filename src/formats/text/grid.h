/* Grids of numbers, letters or emoji, which are read only by a legend and never guessed. */
#ifndef FORMATS_TEXT_GRID_H
#define FORMATS_TEXT_GRID_H

#include "formats/text/legend.h"

/* Appends decoded text with its grids turned into XSB, line for line. Other lines stay as they
 * are, so one command can take both kinds of file. False if that passes the limit on input. */
bool grid_translate(const Legend *legend, const char *text, Text *out);

/* The line where decoded text has what looks like a grid that needs a legend, or 0. */
uint32_t grid_find(const char *text);

#endif
