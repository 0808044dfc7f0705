/* Players' folders, and the list of banned keys. */
#include "host/players.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"
#include "base/scan.h"
#include "host/key.h"
#include "store/disk/disk.h"
#include "store/disk/hash.h"

enum { KEY_MAX_BYTES = 64 * 1024, BANS_MAX_BYTES = 64 * 1024 * 1024 };

char *players_folder(const Store *host, const PlayerId *id)
{
    Text path = {0};
    text_format(&path, "%s/players/%s", store_folder(host), id->text);
    return text_release(&path);
}

char *players_key(const Store *host, const PlayerId *id)
{
    char *folder = players_folder(host, id), *path = path_join(folder, "key"), *key = NULL;
    Text file = {0};
    if (disk_read(path, KEY_MAX_BYTES, &file) == 0) {
        text_cut(&file, scan_line_length(text_string(&file)));
        key = text_release(&file);
    }
    text_free(&file);
    free(path);
    free(folder);
    return key;
}

/* A folder that holds anything but no readable key is somebody's, and is never given out again. */
static bool is_vacant(const Store *host, const PlayerId *id)
{
    char *folder = players_folder(host, id), *path = path_join(folder, "connections");
    const bool vacant = access(path, F_OK) != 0;
    free(path);
    free(folder);
    return vacant;
}

bool players_find(Store *host, const char *key, PlayerId *id)
{
    const uint64_t hash = hash_string(HASH_START, key);
    for (unsigned number = 0;; number++) {
        snprintf(id->text, sizeof id->text, "%016" PRIx64 "-%u", hash, number % 1000000);
        char *owner = players_key(host, id);
        const bool found = owner && strcmp(owner, key) == 0;
        const bool vacant = !owner && is_vacant(host, id);
        free(owner);
        if (found || vacant)
            return found;
    }
}

bool players_add(Store *host, const char *key, const PlayerId *id)
{
    Text name = {0}, line = {0};
    text_format(&name, "players/%s/key", id->text);
    text_format(&line, "%s\n", key);
    const bool added = store_export(host, name.bytes, line.bytes);
    text_free(&name);
    text_free(&line);
    return added;
}

bool players_take_id(const char **at, PlayerId *id)
{
    const size_t length = strspn(*at, "0123456789abcdef-");
    if (length <= HASH_DIGITS || length > PLAYER_ID_MAX)
        return false;
    *id = (PlayerId){{0}};
    memcpy(id->text, *at, length);
    *at += length;
    return true;
}

bool players_read_bans(const Store *host, Text *list)
{
    char *path = path_join(store_folder(host), "banned");
    const int error = disk_read(path, BANS_MAX_BYTES, list);
    free(path);
    return !error || error == ENOENT;
}

bool players_ban(Store *host, const char *key, const char *remark)
{
    Text list = {0};
    store_lock(host);
    bool done = players_read_bans(host, &list);
    if (done && !key_listed(key, text_string(&list))) {
        const bool unended = list.length > 0 && list.bytes[list.length - 1] != '\n';
        text_format(&list, "%s%s %s\n", unended ? "\n" : "", key, remark);
        done = store_export(host, "banned", list.bytes);
    }
    store_unlock(host);
    text_free(&list);
    return done;
}
