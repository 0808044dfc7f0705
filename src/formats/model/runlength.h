/* The run-length form that boards and moves share: a count before a character or a (group). */
#ifndef FORMATS_MODEL_RUNLENGTH_H
#define FORMATS_MODEL_RUNLENGTH_H

#include "base/text.h"

typedef enum {
    RUNS_OK,
    RUNS_MALFORMED, /* a count of nothing or of 0, or a bracket with no partner */
    RUNS_TOO_DEEP,
    RUNS_TOO_LONG,
} RunsResult;

/* Appends the expansion, unless it fails or is longer than `limit`. With `out` NULL it only checks.
 * A refusal takes time in proportion to the text, however much that stands for. */
RunsResult runlength_expand(Text *out, const char *text, size_t length, size_t limit);

/* Appends the text, which holds no digits or brackets, with a count for each run of 3 or more. */
void runlength_pack(Text *out, const char *text, size_t length);

#endif
