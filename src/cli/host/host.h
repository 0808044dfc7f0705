/* The parts of `cratecrawl host` that are in files of their own. */
#ifndef CLI_HOST_HOST_H
#define CLI_HOST_HOST_H

#include <inttypes.h>

#include "cli/options/subcommand.h"
#include "game/session/policy.h"
#include "host/request.h"
#include "host/visit.h"

#define HOST_UPLOAD_TOO_LARGE                                                                      \
    "this host's limit on such an upload is %" PRIu32 " KiB, once unpacked"

/* Carries out --players, --remove-name and --ban. */
Status host_administer(Store *host, const Options *options);

/* Asks a player who has no name to pick one. A script may send the game a command in place of an
 * answer, which is then appended to `typed_ahead`. False if the visitor has gone silent. */
bool host_ask_name(HostVisit *visit, Text *typed_ahead);

/* Carries out `name NAME`. */
Status host_take_name(HostVisit *visit, const char *name);

/* Carries out `import`, `add NAME` or `settings`, each of which reads standard input. */
Status host_upload(HostVisit *visit, const Policy *policy, const HostRequest *request);

/* Carries out `remove NAME`. */
Status host_remove_pack(const char *name);

#endif
