/* Lines of "key value". */
#include "store/disk/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"

char *fields_take(const char **at, const char *prefix, const char *key)
{
    const char *value = *at;
    if (!scan_take(&value, prefix) || !scan_take(&value, key) || !scan_take(&value, " ") ||
        !strchr(value, '\n'))
        return NULL;
    *at = scan_next_line(value);
    return memory_copy_bytes(value, scan_line_length(value));
}

bool fields_take_number(const char **at, const char *prefix, const char *key, uint64_t *number)
{
    char *value = fields_take(at, prefix, key);
    const char *end = value ? value : "0";
    const bool sound = scan_number(&end, 10, number) && !*end && *number <= INT64_MAX;
    free(value);
    return sound;
}

bool fields_take_count(const char **at, const char *key, uint32_t most, uint32_t *count)
{
    uint64_t number;
    const bool sound = fields_take_number(at, "", key, &number) && number <= most;
    *count = sound ? (uint32_t)number : 0;
    return sound;
}
