/* The reader for plain text: .sok, and XSB and Boxoban, which are subsets of it. */
#ifndef FORMATS_TEXT_SOK_H
#define FORMATS_TEXT_SOK_H

#include "formats/text/strays.h"

/* Adds the levels in decoded text, if there are any, and takes the scan of that text along with it.
 * False if they pass the limit on input. */
bool sok_read(Collection *collection, const char *file, const char *text, StrayScan *strays);

#endif
