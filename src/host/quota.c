/* The ledger of disk use: lines of "ID KIB".
 *
 * Every line has one width, so a player's is rewritten in place by a single write, which a kill
 * cannot tear. It is never synced, since it can be made again. */
#include "host/quota.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/path.h"
#include "base/scan.h"
#include "store/disk/disk.h"

enum {
    BLOCK_KIB = 4, /* every file and folder is counted in whole blocks */
    NEWCOMER_KIB = 8 * BLOCK_KIB,
    KIB_DIGITS = 12,
    LINE_BYTES = PLAYER_ID_MAX + 1 + KIB_DIGITS + 1,
    LEDGER_MAX_BYTES = 256 * 1024 * 1024,
};

/* A run of refusals, as in a large import, measures the folder no more often than this. */
static const double remeasure_seconds = 1;

/* The ledger, while it is locked. */
typedef struct {
    int descriptor;
    Text lines;
    size_t own_line; /* the player's, or the one after the last */
    uint64_t own_kib, others_kib;
} Ledger;

static uint64_t in_blocks_kib(uint64_t bytes)
{
    const uint64_t block = (uint64_t)BLOCK_KIB * 1024;
    return (bytes + block - 1) / block * BLOCK_KIB;
}

/* Recursion is as deep as the player's folders, and the game alone makes those. */
static uint64_t measure_kib(int parent, const char *name) /* NOLINT(misc-no-recursion) */
{
    struct stat status;
    if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return 0;
    uint64_t kib = in_blocks_kib((uint64_t)status.st_size);
    const int descriptor =
        S_ISDIR(status.st_mode) ? openat(parent, name, O_RDONLY | O_CLOEXEC) : -1;
    DIR *folder = descriptor >= 0 ? fdopendir(descriptor) : NULL;
    if (!folder) {
        if (descriptor >= 0)
            close(descriptor);
        return kib;
    }
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            kib += measure_kib(descriptor, entry->d_name);
    closedir(folder);
    return kib;
}

uint64_t quota_measure_kib(const Store *host, const PlayerId *player)
{
    char *folder = players_folder(host, player);
    const uint64_t kib = measure_kib(AT_FDCWD, folder);
    free(folder);
    return kib;
}

static bool read_line(const Ledger *ledger, size_t line, PlayerId *player, uint64_t *kib)
{
    const char *at = ledger->lines.bytes + line * LINE_BYTES;
    if (!players_take_id(&at, player))
        return false;
    *kib = scan_leading_number(at + strspn(at, " "), 10);
    return true;
}

static bool write_line(const Ledger *ledger, size_t line, const PlayerId *player, uint64_t kib)
{
    Text text = {0};
    text_format(&text, "%-*s %*" PRIu64 "\n", PLAYER_ID_MAX, player->text, KIB_DIGITS, kib);
    const bool written = pwrite(ledger->descriptor, text.bytes, LINE_BYTES,
                                (off_t)(line * LINE_BYTES)) == LINE_BYTES;
    text_free(&text);
    return written;
}

/* Locks the ledger and adds it up. Close it whether or not this succeeds. */
static bool ledger_open(Ledger *ledger, const DiskQuota *quota)
{
    char *path = path_join(store_folder(quota->host), "usage");
    *ledger = (Ledger){.descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
    free(path);
    while (fcntl(ledger->descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0)
        if (errno != EINTR)
            return false;
    if (disk_read_stream(ledger->descriptor, LEDGER_MAX_BYTES, &ledger->lines) != 0)
        return false;
    const size_t count = ledger->own_line = ledger->lines.length / LINE_BYTES;
    for (size_t line = 0; line < count; line++) {
        PlayerId player;
        uint64_t kib;
        if (!read_line(ledger, line, &player, &kib))
            continue;
        if (strcmp(player.text, quota->player.text) == 0) {
            ledger->own_line = line;
            ledger->own_kib = kib;
        } else {
            ledger->others_kib += kib;
        }
    }
    return true;
}

static void ledger_close(Ledger *ledger)
{
    if (ledger->descriptor >= 0)
        close(ledger->descriptor);
    text_free(&ledger->lines);
}

/* Stops counting the players whose folders the administrator has deleted. */
static void forget_deleted(Ledger *ledger, const Store *host)
{
    for (size_t line = 0; line < ledger->lines.length / LINE_BYTES; line++) {
        PlayerId player;
        uint64_t kib;
        if (line == ledger->own_line || !read_line(ledger, line, &player, &kib) || kib == 0)
            continue;
        char *folder = players_folder(host, &player);
        if (!disk_is_folder(folder) && write_line(ledger, line, &player, 0))
            ledger->others_kib -= kib;
        free(folder);
    }
}

void quota_settle(DiskQuota *quota)
{
    const uint64_t kib = quota_measure_kib(quota->host, &quota->player);
    Ledger ledger;
    if (ledger_open(&ledger, quota) && kib != ledger.own_kib)
        write_line(&ledger, ledger.own_line, &quota->player, kib);
    ledger_close(&ledger);
}

static bool passes(uint64_t kib, uint64_t limit_kib, WriteKind kind)
{
    return kib > (kind == WRITE_UPLOAD ? limit_kib - limit_kib / 10 : limit_kib);
}

static const char *find_refusal(DiskQuota *quota, const Ledger *ledger, WriteKind kind,
                                uint64_t growth_kib)
{
    const uint64_t own_kib = ledger->own_kib + growth_kib;
    if (passes(own_kib, quota->limits->player_kib, kind)) {
        snprintf(quota->refusal, sizeof quota->refusal,
                 "there is no room in your %" PRIu32 " KiB of disk on this host",
                 quota->limits->player_kib);
        return quota->refusal;
    }
    return passes(own_kib + ledger->others_kib, (uint64_t)quota->limits->total_mib * 1024, kind)
               ? "this host has reached its limit on disk for all players"
               : NULL;
}

static const char *charge(DiskQuota *quota, WriteKind kind, uint64_t growth_kib)
{
    static const char uncounted[] = "this host cannot keep count of its disk";
    Ledger ledger;
    const char *refusal =
        ledger_open(&ledger, quota) ? find_refusal(quota, &ledger, kind, growth_kib) : uncounted;
    if (refusal && refusal != uncounted &&
        (quota->refused_at == 0 || clock_seconds() > quota->refused_at + remeasure_seconds)) {
        ledger.own_kib = quota_measure_kib(quota->host, &quota->player);
        forget_deleted(&ledger, quota->host);
        refusal = find_refusal(quota, &ledger, kind, growth_kib);
        quota->refused_at = refusal ? clock_seconds() : 0;
    }
    if (!refusal &&
        !write_line(&ledger, ledger.own_line, &quota->player, ledger.own_kib + growth_kib))
        refusal = uncounted;
    ledger_close(&ledger);
    return refusal;
}

/* The folders that writing a file would have to make. */
static uint64_t missing_folders_kib(const char *path)
{
    Text folder = {0};
    text_add(&folder, path);
    uint64_t kib = 0;
    for (const char *slash; (slash = strrchr(text_string(&folder), '/')); kib += BLOCK_KIB) {
        text_cut(&folder, (size_t)(slash - folder.bytes));
        if (disk_is_folder(folder.bytes))
            break;
    }
    text_free(&folder);
    return kib;
}

const char *quota_charge(DiskQuota *quota, WriteKind kind, const char *path, size_t length)
{
    struct stat status;
    const uint64_t before = stat(path, &status) == 0 ? in_blocks_kib((uint64_t)status.st_size) : 0;
    const uint64_t after = in_blocks_kib(length) + missing_folders_kib(path);
    return after > before ? charge(quota, kind, after - before) : NULL;
}

const char *quota_charge_newcomer(DiskQuota *quota)
{
    return charge(quota, WRITE_UPLOAD, NEWCOMER_KIB);
}
