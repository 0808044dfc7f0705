/* The reader for levels in JSON. Both functions take decoded text. */
#ifndef FORMATS_JSON_LEVELS_H
#define FORMATS_JSON_LEVELS_H

#include "formats/text/legend.h"
#include "formats/text/strays.h"

typedef enum {
    JSON_READ,
    JSON_MALFORMED, /* it may be program source */
    JSON_DAMAGED,   /* it is cut short, or has a key twice */
    JSON_PAST_LIMIT,
} JsonResult;

/* Whether the text starts as JSON with levels in it could. "[code]" and "[1]" do not. */
bool json_levels_detect(const char *text);

/* Adds the levels in one or more JSON values, if there are any. `strays` names the file, and is
 * given the values that are not boards. The legend may be NULL. Sets the problem unless it returns
 * JSON_READ. */
JsonResult json_levels_read(Collection *collection, StrayScan strays, const char *text,
                            const Legend *legend, Problem *problem);

#endif
