/* 64-bit FNV-1a. Saved files are named by it, so it can never change. */
#ifndef STORE_DISK_HASH_H
#define STORE_DISK_HASH_H

#include <stdint.h>

/* The hash of nothing, to which the functions below add. */
#define HASH_START UINT64_C(0xCBF29CE484222325)

enum { HASH_DIGITS = 16 }; /* in hexadecimal */

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001B3);
}

static inline uint64_t hash_string(uint64_t hash, const char *string)
{
    for (; *string; string++)
        hash = hash_byte(hash, (uint8_t)*string);
    return hash;
}

/* Adds eight bytes, the lowest first. */
static inline uint64_t hash_number(uint64_t hash, uint64_t number)
{
    for (int shift = 0; shift < 64; shift += 8)
        hash = hash_byte(hash, (uint8_t)(number >> shift));
    return hash;
}

/* For qsort() and bsearch(), on hashes or on structures that start with one. */
static inline int hash_compare(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

#endif
