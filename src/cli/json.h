/* One JSON object a line. Commas are put in as needed. A key is NULL for an item of an array. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include "base/text.h"
#include "rules/level.h"

void json_begin(Text *json);
void json_end(Text *json);

void json_begin_array(Text *json, const char *key);
void json_end_array(Text *json);

/* A NULL string is null. */
void json_string(Text *json, const char *key, const char *string);
void json_integer(Text *json, const char *key, uint64_t number);
void json_seconds(Text *json, const char *key, double seconds);
void json_bool(Text *json, const char *key, bool truth);

/* [column, row] */
void json_square(Text *json, const char *key, const Level *level, Square square);

/* An array with a string for each line. */
void json_lines(Text *json, const char *key, const char *lines);

#endif
