/* Where a line of moves came from. */
#ifndef STORE_PROVENANCE_H
#define STORE_PROVENANCE_H

#include <stdbool.h>

/* In order, from the most to the player's credit to the least. */
typedef enum {
    PROVENANCE_UNAIDED,  /* played here, with no help */
    PROVENANCE_IMPORTED, /* some moves were imported or pasted */
    PROVENANCE_AIDED,    /* with a hint, or with moves from a solver or an optimizer */
} Provenance;

/* What a line is once it has moves of both kinds. */
static inline Provenance provenance_worse(Provenance a, Provenance b)
{
    return a > b ? a : b;
}

/* "unaided", "imported" or "aided". */
const char *provenance_name(Provenance provenance);

/* False if `name` is none of those. */
bool provenance_from_name(const char *name, Provenance *provenance);

#endif
