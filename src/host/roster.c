/* The file of names: lines of "name ID NAME" and "removed ID NAME". */
#include "host/roster.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "store/disk/fields.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

static const StoreFile file = {"names", "names", 1};

/* With ASCII alone, a name is the same text on every screen, and cannot borrow a letter from
 * another alphabet to pass for somebody else's. */
static bool is_name(const char *name)
{
    const size_t length = strspn(name, LETTERS "0123456789-_");
    return strspn(name, LETTERS) > 0 && !name[length] && length <= PLAYER_NAME_MAX;
}

static void add(Roster *roster, const PlayerId *player, const char *name, bool removed)
{
    RosterEntry entry = {.player = *player, .removed = removed};
    memcpy(entry.name, name, strlen(name) + 1);
    roster->entries =
        memory_grow(roster->entries, &roster->capacity, roster->count + 1, sizeof entry);
    roster->entries[roster->count++] = entry;
}

static bool take_entry(const char **at, Roster *roster)
{
    char *named = fields_take(at, "", "name");
    char *value = named ? named : fields_take(at, "", "removed");
    const char *rest = value;
    PlayerId player;
    const bool sound =
        value && players_take_id(&rest, &player) && *rest == ' ' && is_name(rest + 1);
    if (sound)
        add(roster, &player, rest + 1, !named);
    free(value);
    return sound;
}

Roster roster_load(Store *host)
{
    Roster roster = {0};
    Text body = {0};
    StoreResult result = store_read(host, &file, &body, NULL);
    for (const char *at = text_string(&body); result == STORE_FOUND && *at;) {
        if (!take_entry(&at, &roster)) {
            result = store_set_aside(host, &file);
            roster.count = 0;
        }
    }
    roster.off_limits = result == STORE_OFF_LIMITS;
    text_free(&body);
    return roster;
}

void roster_free(Roster *roster)
{
    free(roster->entries);
    *roster = (Roster){0};
}

static bool save(Store *host, const Roster *roster)
{
    Text body = {0};
    for (size_t i = 0; i < roster->count; i++) {
        const RosterEntry *entry = &roster->entries[i];
        text_format(&body, "%s %s %s\n", entry->removed ? "removed" : "name", entry->player.text,
                    entry->name);
    }
    const bool saved = !roster->off_limits && store_write(host, &file, text_string(&body));
    text_free(&body);
    return saved;
}

const char *roster_name(const Roster *roster, const PlayerId *player)
{
    for (size_t i = 0; i < roster->count; i++)
        if (!roster->entries[i].removed &&
            strcmp(roster->entries[i].player.text, player->text) == 0)
            return roster->entries[i].name;
    return NULL;
}

RosterEntry *roster_find(const Roster *roster, const char *name)
{
    for (size_t i = 0; i < roster->count; i++)
        if (strcasecmp(roster->entries[i].name, name) == 0)
            return &roster->entries[i];
    return NULL;
}

const char *roster_claim(Store *host, const PlayerId *player, const char *name)
{
    if (!is_name(name))
        return "A name starts with a letter, and has up to 16 letters (A to Z), digits, - and _.";
    store_lock(host);
    Roster roster = roster_load(host);
    const char *refusal = roster_name(&roster, player) ? "You have a name already."
                          : roster_find(&roster, name) ? "That name is taken."
                                                       : NULL;
    if (!refusal) {
        add(&roster, player, name, false);
        if (!save(host, &roster))
            refusal = "The host cannot save names just now.";
    }
    store_unlock(host);
    roster_free(&roster);
    return refusal;
}

bool roster_remove(Store *host, const char *name)
{
    store_lock(host);
    Roster roster = roster_load(host);
    RosterEntry *entry = roster_find(&roster, name);
    if (entry)
        entry->removed = true;
    const bool done = entry && save(host, &roster);
    store_unlock(host);
    roster_free(&roster);
    return done;
}
