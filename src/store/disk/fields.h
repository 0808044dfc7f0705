/* Reading the body of a saved file: lines of "key value", in a fixed order. */
#ifndef STORE_DISK_FIELDS_H
#define STORE_DISK_FIELDS_H

#include <stdbool.h>
#include <stdint.h>

/* If the line at `*at` has the key `prefix` + `key`, steps past it and returns its value, for the
 * caller to free. Otherwise it returns NULL and takes nothing. So a line that is unknown, repeated
 * or out of order is still there at the end, where the caller can refuse it. */
char *fields_take(const char **at, const char *prefix, const char *key);

/* A missing line gives 0. False if the value is not a number. */
bool fields_take_number(const char **at, const char *prefix, const char *key, uint64_t *number);

/* The same for a key with no prefix, and a number that may be no more than `most`. */
bool fields_take_count(const char **at, const char *key, uint32_t most, uint32_t *count);

#endif
