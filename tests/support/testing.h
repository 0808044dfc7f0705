/* What every test includes: cmocka, and boards written on one line. */
#ifndef SUPPORT_TESTING_H
#define SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "rules/position.h"
#include "rules/random.h"

/* Opens a cmocka test that needs no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* A level from XSB rows with | between them. Fails the test if it is unplayable. */
Level *testing_level(const char *rows);

/* Fails the test unless the position looks like these rows. */
void assert_board(const Level *level, const Position *position, const char *rows);

/* A playable level of the given outer size, with walls, crates and targets strewn at random. */
Level *testing_random_level(Random *random, int32_t width, int32_t height, int32_t crates);

/* Fails the test unless low <= value <= high. cmocka's own has another name from version 2 on. */
#define assert_between(value, low, high)                                                           \
    testing_between((intmax_t)(value), (intmax_t)(low), (intmax_t)(high), __FILE__, __LINE__)
void testing_between(intmax_t value, intmax_t low, intmax_t high, const char *file, int line);

/* Fails the test, showing both, unless `part` occurs in `whole`. */
void assert_contains(const char *whole, const char *part);

#endif
