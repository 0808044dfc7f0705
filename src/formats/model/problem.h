/* Faults in input, and where they are. */
#ifndef FORMATS_MODEL_PROBLEM_H
#define FORMATS_MODEL_PROBLEM_H

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* What is wrong with a level or a solution, and the line of its file where that shows. */
typedef struct {
    uint32_t line;
    char cause[128];
} Problem;

/* Sets a problem and returns false. */
bool problem_set(Problem *problem, uint32_t line, const char *format, ...) PRINTF_LIKE(3, 4);

/* Appends "FILE:LINE: what", or for line 0 "FILE: what", safe to show. */
void problem_format(Text *out, const char *file, uint32_t line, const char *what);

/* Appends "line LINE: cause", for where the file goes without saying. */
void problem_describe(Text *out, const Problem *problem);

#endif
