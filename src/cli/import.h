/* The work of `cratecrawl import`, for levels that have been read already. */
#ifndef CLI_IMPORT_H
#define CLI_IMPORT_H

#include "cli/selection.h"
#include "store/store.h"

/* Takes the levels' solutions and saved games into the store, and prints what came of each. */
Status import_selection(const Selection *selection, Store *store, bool json);

#endif
