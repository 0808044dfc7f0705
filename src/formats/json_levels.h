/* The reader for levels in JSON. Both functions take decoded text. */
#ifndef FORMATS_JSON_LEVELS_H
#define FORMATS_JSON_LEVELS_H

#include "formats/model/collection.h"
#include "formats/text/legend.h"

typedef enum { JSON_READ, JSON_MALFORMED, JSON_PAST_LIMIT } JsonResult;

/* Whether the text starts as JSON with levels in it could. "[code]" and "[1]" do not. */
bool json_levels_detect(const char *text);

/* Adds the levels in one or more JSON values, if there are any. The legend may be NULL. Sets the
 * problem unless it returns JSON_READ. */
JsonResult json_levels_read(Collection *collection, const char *file, const char *text,
                            const Legend *legend, Problem *problem);

#endif
