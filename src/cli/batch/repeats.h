/* Which of the chosen levels are the same puzzle, in the sense of rules/identity.h. */
#ifndef CLI_BATCH_REPEATS_H
#define CLI_BATCH_REPEATS_H

#include "cli/batch/selection.h"

#define NO_REPEAT SIZE_MAX

typedef struct {
    bool seen_before; /* an earlier chosen level is the same puzzle */
    size_t next;      /* the index of the next chosen level that is, or NO_REPEAT */
} Repeat;

/* An array with an item for each level of the collection, for the caller to free. An unplayable
 * level repeats no other. */
Repeat *repeats_find(const Selection *selection);

#endif
