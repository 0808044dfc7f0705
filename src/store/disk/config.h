/* The config file, as strings with their line numbers. What they mean is for the caller to say. */
#ifndef STORE_DISK_CONFIG_H
#define STORE_DISK_CONFIG_H

#include <stdint.h>

#include "base/text.h"

/* One "name = value" line. All three are safe to show; section and name are in lower case. */
typedef struct {
    char *section; /* "" before the first [section] */
    char *name, *value;
    uint32_t line;
} Setting;

typedef struct {
    char *path;
    Setting *settings; /* in the file's order */
    size_t count, capacity;
    Text faults; /* lines of "PATH:LINE: what is wrong" */
} Config;

/* A missing file has no settings. A bad line becomes a fault, and the rest are read. A line that
 * may not mean what its writer meant gives both a setting and a fault. */
Config config_read(const char *path);

/* Reads $XDG_CONFIG_HOME/cratecrawl/config. */
Config config_load(void);

void config_free(Config *config);

/* Adds a fault for a setting that the caller cannot use. */
void config_reject(Config *config, const Setting *setting, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
