/* The names of the provenances. */
#include "store/records/provenance.h"

#include <string.h>

const char *provenance_name(Provenance provenance)
{
    static const char *const names[] = {[PROVENANCE_UNAIDED] = "unaided",
                                        [PROVENANCE_IMPORTED] = "imported",
                                        [PROVENANCE_AIDED] = "aided"};
    return names[provenance];
}

bool provenance_from_name(const char *name, Provenance *provenance)
{
    for (Provenance known = PROVENANCE_UNAIDED; known <= PROVENANCE_AIDED; known++) {
        if (strcmp(name, provenance_name(known)) == 0) {
            *provenance = known;
            return true;
        }
    }
    return false;
}
