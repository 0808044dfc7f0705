/* The kinds of run on offer. The list of packs, --lines and a host all read them here. */
#ifndef GAME_LIBRARY_RUN_KINDS_H
#define GAME_LIBRARY_RUN_KINDS_H

#include "game/run/run.h"

enum { RUN_KINDS = 2 };

extern const RunKind *const run_kinds[RUN_KINDS];

/* NULL if none has this name. */
const RunKind *run_kind_find(const char *name);

#endif
