/* Lines of "key value". */
#include "store/disk/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

char *fields_take(const char **at, const char *prefix, const char *key)
{
    const size_t start = strlen(prefix), space = start + strlen(key);
    if (strncmp(*at, prefix, start) != 0 || strncmp(*at + start, key, space - start) != 0 ||
        (*at)[space] != ' ' || !strchr(*at, '\n'))
        return NULL;
    const char *value = *at + space + 1;
    *at = strchr(value, '\n') + 1;
    return memory_copy_bytes(value, (size_t)(*at - 1 - value));
}

bool fields_take_number(const char **at, const char *prefix, const char *key, uint64_t *number)
{
    char *value = fields_take(at, prefix, key);
    const size_t digits = value ? strspn(value, "0123456789") : 0;
    const bool sound = !value || (digits > 0 && digits <= 18 && !value[digits]);
    *number = value ? (uint64_t)strtoumax(value, NULL, 10) : 0;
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
