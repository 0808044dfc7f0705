/* The keys that are bound to the commands. */
#ifndef SETTINGS_BINDINGS_H
#define SETTINGS_BINDINGS_H

#include "base/text.h"
#include "game/words/command.h"
#include "settings/key.h"

enum { MAX_COMMAND_KEYS = 8 };

/* Each command's keys. Unused places are at the end, and hold NO_KEY. */
typedef struct {
    Key keys[COMMAND_COUNT][MAX_COMMAND_KEYS];
} Bindings;

void bindings_default(Bindings *bindings);

/* Gives the named command exactly these keys, and takes them from any command that they would
 * clash with. On a fault it changes nothing, appends the cause and returns false. */
bool bindings_set(Bindings *bindings, const char *name, const char *keys, Text *cause);

/* The command that a key gives, or COMMAND_NONE. A Cyrillic letter that is not bound itself counts
 * as the Latin letter in the same place on the keyboard. */
Command bindings_find(const Bindings *bindings, Scope scope, Key key);

#endif
