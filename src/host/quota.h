/* The limits on disk, for each player and in all.
 *
 * Walking every folder at each save would be too slow, so a ledger holds what each player uses. A
 * write is charged before it is made. The player's folder is measured afresh at the start and the
 * end of a visit, and before anything is refused, so no error in the ledger lasts. */
#ifndef HOST_QUOTA_H
#define HOST_QUOTA_H

#include "host/limits.h"
#include "host/players.h"

typedef struct {
    const Store *host;
    const HostLimits *limits;
    PlayerId player;
    double refused_at; /* by clock_seconds(), or 0 */
    char refusal[128];
} DiskQuota;

/* What may be refused first. */
typedef enum {
    WRITE_SAVE,   /* progress made in play, which may use the whole limit */
    WRITE_UPLOAD, /* packs and imports, which must leave the last tenth for saves */
} WriteKind;

/* The space that a player's folder takes. */
uint64_t quota_measure_kib(const Store *host, const PlayerId *player);

/* Measures the player's folder, and corrects the ledger. */
void quota_settle(DiskQuota *quota);

/* Charges for creating or replacing a file. Returns NULL, or else charges nothing and returns why,
 * as a clause that lasts until the next call. A file that does not grow is never refused. */
const char *quota_charge(DiskQuota *quota, WriteKind kind, const char *path, size_t length);

/* The same for the folder of a player who is about to be added. */
const char *quota_charge_newcomer(DiskQuota *quota);

#endif
