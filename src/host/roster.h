/* The names that players go by. They are kept in one file, so a name is never part of a path. */
#ifndef HOST_ROSTER_H
#define HOST_ROSTER_H

#include "host/players.h"

enum { PLAYER_NAME_MAX = 16 };

typedef struct {
    PlayerId player;
    char name[PLAYER_NAME_MAX + 1];
    bool removed; /* by the administrator: the player has lost it, and nobody may take it again */
} RosterEntry;

typedef struct {
    RosterEntry *entries;
    size_t count, capacity;
    bool off_limits; /* the file could not be read, and must not be written over */
} Roster;

Roster roster_load(Store *host);
void roster_free(Roster *roster);

/* NULL if the player has no name. */
const char *roster_name(const Roster *roster, const PlayerId *player);

/* The entry with this name in any mix of capitals, or NULL. It may be one that was removed. */
RosterEntry *roster_find(const Roster *roster, const char *name);

/* Gives a name to a player who has none. Returns NULL, or why not, as a sentence. */
const char *roster_claim(Store *host, const PlayerId *player, const char *name);

/* Takes a name from its player. False if nobody has it, or the change could not be saved. */
bool roster_remove(Store *host, const char *name);

#endif
