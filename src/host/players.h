/* The players of a host. Each is a public key, and has a folder under players/.
 *
 * `host` is always the store of the host's own folder. */
#ifndef HOST_PLAYERS_H
#define HOST_PLAYERS_H

#include "store/disk/store.h"

enum { PLAYER_ID_MAX = 23 };

/* The name of a player's folder: a hash of the key, a dash, and a number that tells apart keys with
 * the same hash. The folder holds the whole key, and only an exact match opens it. */
typedef struct {
    char text[PLAYER_ID_MAX + 1];
} PlayerId;

/* Finds the player with this key. If there is none it returns false, and the id that the key would
 * get. To add the player, hold the store's lock from this call to players_add(). */
bool players_find(Store *host, const char *key, PlayerId *id);

bool players_add(Store *host, const char *key, const PlayerId *id);

/* The path of the player's folder, for the caller to free. */
char *players_folder(const Store *host, const PlayerId *id);

/* The player's key, for the caller to free; or NULL if there is no such player. */
char *players_key(const Store *host, const PlayerId *id);

/* Reads an id at `*at`, and steps past it. */
bool players_take_id(const char **at, PlayerId *id);

/* Appends the list of banned keys, for key_listed(). False if it is there but cannot be read. */
bool players_read_bans(const Store *host, Text *list);

/* Adds a key to that list, with a remark after it, unless it is there already. */
bool players_ban(Store *host, const char *key, const char *remark);

#endif
