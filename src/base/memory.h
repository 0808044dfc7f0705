/* Allocation that cannot fail, for data whose size the input limits already bound.
 *
 * If memory runs out, these print one line on stderr and exit with status 2. Searches, which use
 * all the memory that they are given, allocate through solver/support/pool.h instead. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zeroed room for `count` items. Release it with free(). */
void *memory_new(size_t count, size_t size);

/* Returns `items`, moved if need be, with room for `needed` items. New room is not zeroed. */
void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size);

/* A NUL-terminated copy of `length` bytes, or of a whole string, for the caller to free. */
char *memory_copy_bytes(const char *bytes, size_t length);
char *memory_copy_string(const char *string);

/* As memory_copy_string(), but it gives NULL for NULL and for "". */
char *memory_copy_if_any(const char *string);

#endif
