/* The reader for SLC, which is XML. */
#ifndef FORMATS_SLC_H
#define FORMATS_SLC_H

#include "formats/model/collection.h"

/* Whether decoded text is SLC. */
bool slc_detect(const char *text);

/* Adds its levels, if there are any. False, with the problem, if it is broken or past a limit. */
bool slc_read(Collection *collection, const char *file, const char *text, Problem *problem);

#endif
