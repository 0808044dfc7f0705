/* The host's config file, which sets its limits. cratecrawl-host(8) describes each. */
#ifndef HOST_LIMITS_H
#define HOST_LIMITS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

typedef struct {
    uint32_t players;     /* connections at once, in all */
    uint32_t connections; /* at once, with one key */
    uint32_t idle_seconds;
    uint32_t player_kib, total_mib, upload_kib;
    uint32_t solver_seconds, solver_mib;
    uint32_t searches;     /* at once, in all */
    uint32_t wait_seconds; /* for a turn to search */
} HostLimits;

/* Reads the file; whatever it leaves out has its default. If any line is at fault it returns false,
 * and appends lines of "PATH:LINE: what is wrong". */
bool limits_read(HostLimits *limits, const char *path, Text *faults);

#endif
