/* Results as JSON Lines, one object a line, built with jansson. Keys keep the order they are put
 * in. Like base/memory.h, these end the program if memory runs out, so callers need not check. */
#ifndef CLI_BATCH_JSONL_H
#define CLI_BATCH_JSONL_H

#include <jansson.h>

#include "base/text.h"
#include "formats/model/solution.h"
#include "rules/position.h"

/* Values. jansson's own json_object(), json_array() and json_boolean() give the other kinds. */

/* The string as one clean line of UTF-8, or null for NULL. */
json_t *jsonl_string(const char *string);

/* A whole number, up to INT64_MAX. */
json_t *jsonl_number(uint64_t number);

/* The puzzle's id as a string, or null if `level` is NULL. */
json_t *jsonl_id(const Level *level);

/* [column, row] */
json_t *jsonl_square(const Level *level, Square square);

json_t *jsonl_squares(const Level *level, const Square *squares, int32_t count);

/* An array of the squares that hold crates, in reading order. */
json_t *jsonl_crates(const Level *level, const Position *position);

/* An array of the target squares, in reading order. */
json_t *jsonl_targets(const Level *level);

/* An array with a string for each line. */
json_t *jsonl_lines(const char *lines);

/* An array with a string for each row, of '.' for floor and '#' for all else. */
json_t *jsonl_map(const Level *level);

/* Adds a key to an object, which takes over the value. */
void jsonl_put(json_t *object, const char *key, json_t *value);

/* Adds the keys "solution", "moves" and "pushes". */
void jsonl_put_solution(json_t *object, const char *moves, Score score);

/* Adds an item to an array, which takes it over. */
void jsonl_append(json_t *array, json_t *value);

/* Appends the object and a newline to `out`, and frees the object. A json_real() directly in it is
 * written with six decimals and no exponent, as `sort -n` and the like need. */
void jsonl_write(Text *out, json_t *object);

/* Puts the four finer counts of some moves that have been played; or for NULL, four nulls. */
void jsonl_put_finer_counts(json_t *object, const char *played);

#endif
