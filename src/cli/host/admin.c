/* What a host's administrator does from a shell: list the players, remove a name, ban a key. */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/batch/output.h"
#include "cli/host/host.h"
#include "host/key.h"
#include "host/roster.h"
#include "store/disk/disk.h"

static void list_players(Store *host)
{
    Roster roster = roster_load(host);
    Text bans = {0}, line = {0};
    Names folders = {0};
    players_read_bans(host, &bans);
    disk_list("players", &folders);
    for (size_t i = 0; i < folders.count; i++) {
        const char *at = folders.items[i];
        PlayerId player;
        char *key = players_take_id(&at, &player) && !*at ? players_key(host, &player) : NULL;
        if (!key)
            continue;
        const char *name = roster_name(&roster, &player);
        text_format(&line, "%s\t%s\t%" PRIu64 "\t%s\t%s\n", name ? name : "-", player.text,
                    quota_measure_kib(host, &player),
                    key_listed(key, text_string(&bans)) ? "banned" : "allowed", key);
        output_send(&line);
        free(key);
    }
    names_free(&folders);
    text_free(&line);
    text_free(&bans);
    roster_free(&roster);
}

static bool ban(Store *host, const RosterEntry *entry)
{
    char *key = players_key(host, &entry->player);
    if (!key)
        output_complain("the folder of %s is gone, and the key with it", entry->name);
    const bool done = key && players_ban(host, key, entry->name);
    free(key);
    return done;
}

static bool remove_name(Store *host, const RosterEntry *entry)
{
    return roster_remove(host, entry->name);
}

static Status change_player(Store *host, const char *name,
                            bool (*change)(Store *host, const RosterEntry *entry))
{
    Roster roster = roster_load(host);
    const RosterEntry *entry = roster_find(&roster, name);
    if (!entry)
        output_complain("no player is called '%s'", name);
    const Status status = !entry ? STATUS_NO : change(host, entry) ? STATUS_OK : STATUS_TROUBLE;
    roster_free(&roster);
    return status;
}

/* Files that root wrote would be closed to the account that visitors play under. */
static bool become_owner(void)
{
    struct stat folder;
    return geteuid() != 0 ||
           (stat(".", &folder) == 0 && setgid(folder.st_gid) == 0 && setuid(folder.st_uid) == 0);
}

Status host_administer(Store *host, const Options *options)
{
    if (!become_owner()) {
        output_complain("cannot act as the owner of the host's folder");
        return STATUS_TROUBLE;
    }
    Status status = STATUS_OK;
    if (options_given(options, OPTION_BAN))
        status = change_player(host, options_text(options, OPTION_BAN), ban);
    if (options_given(options, OPTION_REMOVE_NAME))
        status = status_worse(
            status, change_player(host, options_text(options, OPTION_REMOVE_NAME), remove_name));
    if (options_given(options, OPTION_PLAYERS))
        list_players(host);
    output_store_notices(host);
    return status;
}
