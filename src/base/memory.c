/* Allocation that cannot fail. */
#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *block)
{
    if (!block) {
        fputs("cratecrawl: out of memory\n", stderr);
        exit(2);
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    const size_t roomy = *capacity + *capacity / 2 + 8;
    *capacity = needed > roomy ? needed : roomy;
    return checked(*capacity <= SIZE_MAX / size ? realloc(items, *capacity * size) : NULL);
}

char *memory_copy_bytes(const char *bytes, size_t length)
{
    char *copy = memory_new(length + 1, 1);
    if (length > 0)
        memcpy(copy, bytes, length);
    return copy;
}

char *memory_copy_string(const char *string)
{
    return memory_copy_bytes(string, strlen(string));
}

char *memory_copy_if_any(const char *string)
{
    return string && *string ? memory_copy_string(string) : NULL;
}
