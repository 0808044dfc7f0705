/* Where a line of moves came from. */
#ifndef STORE_RECORDS_PROVENANCE_H
#define STORE_RECORDS_PROVENANCE_H

#include <stdbool.h>

/* From best to worst: the lower the value, the more the moves are the player's own work. */
typedef enum {
    PROVENANCE_UNAIDED,  /* played here, with no help */
    PROVENANCE_IMPORTED, /* some moves were imported or pasted */
    PROVENANCE_AIDED,    /* with a hint, or with moves from a solver or an optimizer */
} Provenance;

/* The provenance of a line that has moves from both. */
static inline Provenance provenance_worse(Provenance a, Provenance b)
{
    return a > b ? a : b;
}

/* "unaided", "imported" or "aided". */
const char *provenance_name(Provenance provenance);

/* False if `name` is none of those. */
bool provenance_from_name(const char *name, Provenance *provenance);

#endif
