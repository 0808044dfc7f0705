/* What a visitor sends to a host on standard input: solutions, packs and settings. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/batch/output.h"
#include "cli/commands/import.h"
#include "cli/host/host.h"
#include "game/library/save_pack.h"
#include "host/client.h"
#include "settings/settings.h"
#include "store/disk/disk.h"
#include "store/packs/pack_keep.h"
#include "store/packs/packs.h"

/* Every game that the player starts reads their settings, so they are kept small. */
enum { SETTINGS_MAX_KIB = 64 };

/* Prints a line of results, and frees it. */
static Status confirm(Text *line)
{
    output_send(line);
    text_free(line);
    return STATUS_OK;
}

static bool receive(const HostLimits *limits, uint32_t most_kib, Text *bytes)
{
    if (isatty(STDIN_FILENO)) {
        output_complain("this request reads a file: end the ssh command with <FILE, and use no -t");
        return false;
    }
    const ClientResult result = client_read_all(STDIN_FILENO, (size_t)most_kib * 1024,
                                                clock_seconds() + limits->idle_seconds, bytes);
    if (result == CLIENT_TOO_MUCH)
        output_complain("nothing was kept: " HOST_UPLOAD_TOO_LARGE, most_kib);
    else if (result == CLIENT_TOO_SLOW)
        output_complain("nothing was kept: the upload took more than %" PRIu32 " s",
                        limits->idle_seconds);
    else if (result != CLIENT_SENT || bytes->length == 0)
        output_complain("nothing came on standard input");
    return result == CLIENT_SENT && bytes->length > 0;
}

static bool read_upload(Collection *collection, const Text *bytes, const Policy *policy)
{
    const ReadOptions read_with = selection_read_options(&(Options){0});
    Text error = {0};
    collection_set_limit(collection, policy->input);
    const bool read = read_levels(collection, "upload", bytes->bytes, bytes->length, &read_with,
                                  &error) == READ_OK;
    collection_set_limit(collection, USUAL_INPUT_LIMIT);
    if (read)
        output_complain_lines(collection_warnings(collection));
    else
        output_complain("nothing was kept: %s", error.bytes);
    text_free(&error);
    return read;
}

/* Moves that come with no board are tried on the built-in levels. */
static Status import_upload(Collection *collection, const Policy *policy)
{
    Text error = {0};
    for (size_t i = 0; collection_bare_count(collection) > 0 && i < builtin_pack_count; i++)
        pack_load(collection, &(Pack){.builtin = &builtin_packs[i]}, NULL, &error);
    text_free(&error);
    Store *store = store_open();
    store_set_quota(store, policy->refuse_write, policy->context);
    const Status status =
        import_selection(&(Selection){.collection = collection, .jobs = 1}, store, false);
    store_close(store);
    return status;
}

/* An upload may replace one of the player's own packs, but only if the name matches exactly. */
static bool check_pack_name(const char *name)
{
    if (!pack_name_allowed(name)) {
        output_complain("a pack's name has up to %d letters (A to Z), digits, - and _",
                        PACK_NAME_MAX);
        return false;
    }
    Pack pack = {0};
    const bool taken = packs_lookup(name, &pack) && (pack.builtin || strcmp(pack.name, name) != 0);
    if (taken)
        output_complain("there is a pack called %s already; pick another name", pack.name);
    pack_free(&pack);
    return !taken;
}

static Status add_pack(const Collection *collection, const Policy *policy, const char *name)
{
    Pack earlier = {0};
    const bool replacing = packs_lookup(name, &earlier);
    pack_free(&earlier);
    const SavedPack result = save_pack_as(policy, name, collection, replacing);
    if (result.fault) {
        output_complain("nothing was kept: %s", result.fault);
        return STATUS_TROUBLE;
    }
    if (result.left_out > 0)
        output_complain("boards left out as too broken to keep: %zu", result.left_out);
    const size_t count = collection_count(collection) - result.left_out;
    Text line = {0};
    text_format(&line, "%s the pack %s, with %zu level%s.\n", replacing ? "Replaced" : "Added",
                name, count, count == 1 ? "" : "s");
    return confirm(&line);
}

static Status take_levels(const Policy *policy, const HostRequest *request, const Text *bytes)
{
    Collection *collection = collection_new();
    if (request->kind == REQUEST_IMPORT)
        collection_accept_bare(collection);
    Status status = STATUS_TROUBLE;
    if (read_upload(collection, bytes, policy))
        status = request->kind == REQUEST_IMPORT ? import_upload(collection, policy)
                                                 : add_pack(collection, policy, request->name);
    collection_free(collection);
    return status;
}

/* Good lines take effect even if other lines are bad, as they do in a local config file. */
static Status check_settings(void)
{
    Config config = config_load();
    Settings settings;
    settings_read(&settings, &config);
    output_complain_lines(text_string(&config.faults));
    const Status status = config.faults.length > 0 ? STATUS_NO : STATUS_OK;
    config_free(&config);
    return status;
}

static Status take_settings(const Policy *policy, const Text *bytes)
{
    if (strlen(bytes->bytes) != bytes->length) {
        output_complain("nothing was kept: settings must be plain text");
        return STATUS_TROUBLE;
    }
    char *folder = disk_own_folder("XDG_CONFIG_HOME", ".config");
    Store *store = store_open_at(folder);
    store_set_quota(store, policy->refuse_write, policy->context);
    const bool saved = store_export(store, "config", bytes->bytes);
    output_store_notices(store);
    store_close(store);
    free(folder);
    if (!saved)
        return STATUS_TROUBLE;
    Text line = {0};
    text_add(&line, "Your settings are saved.\n");
    confirm(&line);
    return check_settings();
}

/* Unpacking and replaying can be as much work as a search, so an upload counts toward the host's
 * limit on searches. */
Status host_upload(HostVisit *visit, const Policy *policy, const HostRequest *request)
{
    if (request->kind == REQUEST_ADD && !check_pack_name(request->name))
        return STATUS_TROUBLE;
    visit->uploading = true;
    const bool is_settings = request->kind == REQUEST_SETTINGS;
    const uint32_t limit = visit->limits.upload_kib;
    const atomic_bool never_cancelled = false;
    Text bytes = {0};
    Status status = STATUS_TROUBLE;
    if (receive(&visit->limits, is_settings && limit > SETTINGS_MAX_KIB ? SETTINGS_MAX_KIB : limit,
                &bytes)) {
        if (policy_begin_search(policy, &never_cancelled)) {
            status =
                is_settings ? take_settings(policy, &bytes) : take_levels(policy, request, &bytes);
            policy_end_search(policy);
        } else {
            output_complain("nothing was kept: this host is too busy; try again in a moment");
        }
    }
    text_free(&bytes);
    return status;
}

/* The name is only compared with those of the player's packs, and never made into a path. */
Status host_remove_pack(const char *name)
{
    Pack pack = {0};
    Status status = STATUS_TROUBLE;
    if (!pack_name_allowed(name) || !packs_lookup(name, &pack) || pack.builtin) {
        output_complain("you have no pack of that name");
    } else if (unlink(pack.path) != 0) {
        output_complain("cannot remove %s: %s", pack.name, strerror(errno));
    } else {
        Text line = {0};
        text_format(&line, "Removed the pack %s. Your solutions are kept.\n", pack.name);
        status = confirm(&line);
    }
    pack_free(&pack);
    return status;
}
