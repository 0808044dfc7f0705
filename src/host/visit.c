/* Admitting a visitor, and answering for the host while they play. */
#include "host/visit.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/clock.h"
#include "base/path.h"
#include "base/scan.h"
#include "game/library/run_kinds.h"
#include "host/key.h"
#include "host/results.h"
#include "host/scores.h"
#include "store/disk/disk.h"
#include "store/packs/packs.h"

/* The player's next key may cancel a search that is waiting, and is held up until it notices. */
enum { SEARCH_RETRY_MS = 10 };

static bool cannot_use_folder(Text *refusal)
{
    text_format(refusal, "this host cannot use its folder: %s", strerror(errno));
    return false;
}

static bool check_ban(const HostVisit *visit, const char *key, Text *refusal)
{
    Text bans = {0};
    if (!players_read_bans(visit->host, &bans))
        text_add(refusal, "this host cannot read its list of banned keys");
    else if (key_listed(key, text_string(&bans)))
        text_add(refusal, "this key is banned from this host");
    text_free(&bans);
    return refusal->length == 0;
}

static Slots *open_slots(const HostVisit *visit, const char *name, uint32_t count)
{
    char *path = path_join(store_folder(visit->host), name);
    Slots *slots = slots_open(path, count);
    free(path);
    return slots;
}

static bool take_place(HostVisit *visit, Text *refusal)
{
    visit->places = open_slots(visit, "connections", visit->limits.players);
    visit->searches = open_slots(visit, "searches", visit->limits.searches);
    if (!visit->places || !visit->searches)
        return cannot_use_folder(refusal);
    if (!slots_take(visit->places))
        text_format(refusal,
                    "this host is full: its limit on players at once is %" PRIu32
                    "; try again later",
                    visit->limits.players);
    return refusal->length == 0;
}

/* The lock is taken only for a newcomer, and then the key is looked for again. */
static bool identify(HostVisit *visit, const char *key, Text *refusal)
{
    PlayerId *player = &visit->quota.player;
    if (!players_find(visit->host, key, player)) {
        store_lock(visit->host);
        if (!players_find(visit->host, key, player)) {
            const char *why = quota_charge_newcomer(&visit->quota);
            if (why || !players_add(visit->host, key, player))
                text_format(refusal, "no new player can join: %s",
                            why ? why : "this host cannot write to its folder");
        }
        store_unlock(visit->host);
    }
    visit->player = *player;
    return refusal->length == 0;
}

/* The store would make its folder without asking the quota, so it is made before the count. */
static void make_store_folder(void)
{
    Store *store = store_open();
    char *any_file = path_join(store_folder(store), "lock");
    disk_make_parents(any_file);
    free(any_file);
    store_close(store);
}

static bool enter_folder(HostVisit *visit, Text *refusal)
{
    char *folder = players_folder(visit->host, &visit->player);
    if (chdir(folder) == 0)
        visit->connections = slots_open("connections", visit->limits.connections);
    free(folder);
    if (!visit->connections)
        return cannot_use_folder(refusal);
    if (!slots_take(visit->connections))
        text_format(refusal,
                    "this host's limit on connections with one key is %" PRIu32
                    "; close another first",
                    visit->limits.connections);
    make_store_folder();
    quota_settle(&visit->quota);
    return refusal->length == 0;
}

/* Left to itself, glibc learns from a search to keep megabytes that have been freed, in a part of
 * the heap that malloc_trim() does not reach. Setting any threshold stops it from learning. */
static void keep_heap_small(void)
{
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 128 * 1024);
#endif
}

bool visit_begin(HostVisit *visit, Store *host, const HostLimits *limits, const char *key,
                 Text *refusal)
{
    *visit = (HostVisit){
        .host = host, .limits = *limits, .quota = {.host = host, .limits = &visit->limits}};
    keep_heap_small();
    const bool admitted = check_ban(visit, key, refusal) && take_place(visit, refusal) &&
                          identify(visit, key, refusal) && enter_folder(visit, refusal);
    if (admitted)
        visit->built_in = built_in_load();
    return admitted;
}

void visit_end(HostVisit *visit)
{
    if (visit->connections)
        quota_settle(&visit->quota);
    built_in_free(&visit->built_in);
    slots_close(visit->connections);
    slots_close(visit->searches);
    slots_close(visit->places);
}

const char *visit_refuse_write(void *context, const char *path, size_t length)
{
    HostVisit *visit = context;
    char *packs = packs_own_folder();
    const bool is_pack = packs && scan_starts(path, packs);
    free(packs);
    return quota_charge(&visit->quota, visit->uploading || is_pack ? WRITE_UPLOAD : WRITE_SAVE,
                        path, length);
}

bool visit_begin_search(void *context, const atomic_bool *cancel)
{
    const HostVisit *visit = context;
    const double deadline = clock_seconds() + visit->limits.wait_seconds;
    while (!slots_take(visit->searches)) {
        if (*cancel || clock_seconds() >= deadline)
            return false;
        poll(NULL, 0, SEARCH_RETRY_MS);
    }
    return true;
}

void visit_end_search(void *context)
{
    const HostVisit *visit = context;
#ifdef __GLIBC__
    malloc_trim(0); /* or else what the search has freed stays with this process */
#endif
    slots_release(visit->searches);
}

void visit_level_solved(void *context, const Level *level, const char *moves)
{
    const HostVisit *visit = context;
    store_retry(visit->host);
    results_enter_level(visit->host, &visit->built_in, &visit->player, level, moves);
}

void visit_daily_ended(void *context, const char *kind_name, const char *saved)
{
    const HostVisit *visit = context;
    store_retry(visit->host);
    results_enter_daily(visit->host, &visit->player, kind_name, saved);
}

void visit_shared_tables(void *context, Text *lines)
{
    const HostVisit *visit = context;
    scores_describe(visit->host, &visit->built_in, &visit->player, lines);
}

void visit_shared_run(void *context, const char *kind_name, uint32_t date, size_t row, Text *name,
                      Text *saved)
{
    const HostVisit *visit = context;
    const RankingId id = ranking_of_daily(run_kind_find(kind_name), date);
    PlayerId player;
    if (scores_find_row(visit->host, id, row, &player, name))
        ranking_load_run(visit->host, id, &player, saved);
}
