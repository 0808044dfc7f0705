/* What the solver has found out about a board. It only saves time, so it may be lost. */
#ifndef STORE_RECORDS_FINDINGS_H
#define STORE_RECORDS_FINDINGS_H

#include "store/disk/store.h"

typedef struct {
    bool sought;    /* a long search from the start has been made */
    char *solution; /* LURD from the start, not checked; or NULL */
} Findings;

/* `board` is a hash of the rows. The caller frees the solution. */
Findings findings_load(Store *store, uint64_t board);

/* Adds to what is saved. A solution takes the place of any before it. */
void findings_save(Store *store, uint64_t board, Findings findings);

#endif
