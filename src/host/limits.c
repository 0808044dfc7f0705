/* Reading the host's limits. */
#include "host/limits.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "store/disk/config.h"

typedef struct {
    const char *section, *name, *unit;
    size_t offset; /* in HostLimits */
    uint32_t preset, least, most;
} LimitRow;

#define MEMBER(name) offsetof(HostLimits, name)

static const LimitRow rows[] = {
    {"visitors", "players", "", MEMBER(players), 200, 1, 100000},
    {"visitors", "connections", "", MEMBER(connections), 4, 1, 100000},
    {"visitors", "idle", " seconds", MEMBER(idle_seconds), 1800, 1, 604800},
    {"disk", "player", " KiB", MEMBER(player_kib), 20480, 64, 1 << 30},
    {"disk", "total", " MiB", MEMBER(total_mib), 2048, 1, 1 << 30},
    {"disk", "upload", " KiB", MEMBER(upload_kib), 2048, 1, 65536},
    {"solver", "time", " seconds", MEMBER(solver_seconds), 10, 1, 3600},
    {"solver", "memory", " MiB", MEMBER(solver_mib), 64, 1, 1 << 20},
    {"solver", "searches", "", MEMBER(searches), 8, 1, 100000},
    {"solver", "wait", " seconds", MEMBER(wait_seconds), 10, 0, 3600},
};

static void set(HostLimits *limits, const LimitRow *row, uint32_t value)
{
    memcpy((char *)limits + row->offset, &value, sizeof value);
}

static const LimitRow *find_row(const Setting *setting)
{
    for (const LimitRow *row = rows; row < rows + COUNT_OF(rows); row++)
        if (strcmp(row->section, setting->section) == 0 && strcmp(row->name, setting->name) == 0)
            return row;
    return NULL;
}

static void apply(HostLimits *limits, Config *config, const Setting *setting)
{
    const LimitRow *row = find_row(setting);
    uint32_t value;
    if (!row)
        config_reject(config, setting, "[%s] has no limit called '%s'", setting->section,
                      setting->name);
    else if (!scan_count(setting->value, row->most, &value) || value < row->least)
        config_reject(config, setting,
                      "%s must be a whole number from %" PRIu32 " to %" PRIu32 "%s", row->name,
                      row->least, row->most, row->unit);
    else
        set(limits, row, value);
}

bool limits_read(HostLimits *limits, const char *path, Text *faults)
{
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        set(limits, &rows[i], rows[i].preset);
    Config config = config_read(path);
    for (size_t i = 0; i < config.count; i++)
        apply(limits, &config, &config.settings[i]);
    const bool sound = config.faults.length == 0;
    text_add(faults, text_string(&config.faults));
    config_free(&config);
    return sound;
}
