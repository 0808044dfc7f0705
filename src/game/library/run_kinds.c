/* The table of the kinds of run. */
#include "game/library/run_kinds.h"

#include "game/dungeon/dungeon_kind.h"
#include "game/nests/nests_kind.h"

#include <string.h>

const RunKind *const run_kinds[] = {&nests_kind, &dungeon_kind};

const RunKind *run_kind_find(const char *name)
{
    for (size_t i = 0; i < RUN_KINDS; i++)
        if (strcmp(name, run_kinds[i]->name) == 0)
            return run_kinds[i];
    return NULL;
}
