/* The work of `cratecrawl import`, for levels that have been read already. */
#ifndef CLI_COMMANDS_IMPORT_H
#define CLI_COMMANDS_IMPORT_H

#include "cli/batch/selection.h"
#include "store/disk/store.h"

/* Takes the levels' solutions and saved games into the store, and prints what came of each. */
Status import_selection(const Selection *selection, Store *store, bool json);

#endif
