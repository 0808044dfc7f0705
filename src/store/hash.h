/* 64-bit FNV-1a. Saved files are named by it, so it can never change. */
#ifndef STORE_HASH_H
#define STORE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The hash of nothing, to which the functions below add. */
#define HASH_START UINT64_C(0xCBF29CE484222325)

enum { HASH_DIGITS = 16 }; /* in hexadecimal */

static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * UINT64_C(0x100000001B3);
    return hash;
}

static inline uint64_t hash_string(uint64_t hash, const char *string)
{
    return hash_bytes(hash, string, strlen(string));
}

/* For qsort() and bsearch(), on hashes or on structures that start with one. */
static inline int hash_compare(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

#endif
