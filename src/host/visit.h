/* One connection to a host: who has come, and what they hold while they stay. */
#ifndef HOST_VISIT_H
#define HOST_VISIT_H

#include <stdatomic.h>

#include "host/built_in.h"
#include "host/quota.h"
#include "host/slots.h"

typedef struct {
    Store *host; /* the host's own folder, as against the player's */
    HostLimits limits;
    PlayerId player;
    DiskQuota quota;
    BuiltInLevels built_in;
    Slots *places;      /* among all visitors */
    Slots *connections; /* among those with this key */
    Slots *searches;
    bool uploading; /* every write counts as an upload, not only those of packs */
} HostVisit;

/* Lets the owner of a key in, adds them if they are new, and makes their folder the working one.
 * Otherwise appends why not, as a clause that names no path. Either way call visit_end(), and until
 * then do not move the visit. environment_replace() must have been called. */
bool visit_begin(HostVisit *visit, Store *host, const HostLimits *limits, const char *key,
                 Text *refusal);
void visit_end(HostVisit *visit);

/* The functions of a Policy whose context is the visit: see game/session/policy.h. */
const char *visit_refuse_write(void *context, const char *path, size_t length);
bool visit_begin_search(void *context, const atomic_bool *cancel);
void visit_end_search(void *context);
void visit_level_solved(void *context, const Level *level, const char *moves);
void visit_daily_ended(void *context, const char *kind_name, const char *saved);
void visit_shared_tables(void *context, Text *lines);
void visit_shared_run(void *context, const char *kind_name, uint32_t date, size_t row, Text *name,
                      Text *saved);

#endif
