/* The levels that a command line names: its SOURCEs, narrowed by --level. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "cli/options.h"

typedef struct {
    Collection *collection; /* the caller frees it */
    size_t first, end;      /* indexes from 0: `first` is chosen, `end` is not */
} Selection;

/* Reads the SOURCEs; with none, piped input, or else every built-in pack. Prints warnings, and on
 * failure the reason, after which there is nothing to free and the status is STATUS_TROUBLE. */
bool selection_load(Selection *selection, const Options *options);

#endif
