/* What a visitor asks for: the words after the host's name on their ssh command line.
 *
 * No shell and no option parser sees them. Whatever is not in the short grammar here is refused. */
#ifndef HOST_REQUEST_H
#define HOST_REQUEST_H

#include "game/run/run.h"
#include "rules/pact.h"

enum { REQUEST_MAX_BYTES = 255 };

typedef enum {
    REQUEST_PLAY,
    REQUEST_SCORES,
    REQUEST_EXPORT,
    REQUEST_IMPORT,
    REQUEST_SETTINGS,
    REQUEST_ADD,
    REQUEST_REMOVE,
    REQUEST_NAME,
} RequestKind;

typedef struct {
    RequestKind kind;
    const RunKind *run_kind; /* what REQUEST_PLAY is to play; NULL for what was played last */
    bool lines;
    bool seeded; /* by --seed or --daily */
    bool daily;
    uint32_t seed;
    Pact pact;
    char name[REQUEST_MAX_BYTES + 1]; /* of a pack or a player, as it was sent; or "" */
} HostRequest;

/* The grammar, as a clause for a visitor whose request was refused. */
extern const char request_usage[];

/* Reads a request; NULL is the empty one. False if it is refused. */
bool request_parse(HostRequest *request, const char *text);

/* Whether it names one run, and if so which. */
bool request_key(const HostRequest *request, RunKey *key);

#endif
