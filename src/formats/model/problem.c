/* Faults in input, as messages. */
#include "formats/model/problem.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/unicode.h"

bool problem_set(Problem *problem, uint32_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    problem->line = line;
    vsnprintf(problem->cause, sizeof problem->cause, format, arguments);
    va_end(arguments);
    return false;
}

void problem_format(Text *out, const char *file, uint32_t line, const char *what)
{
    unicode_add_clean(out, file, strlen(file));
    if (line > 0)
        text_format(out, ":%" PRIu32, line);
    text_format(out, ": %s", what);
}

void problem_describe(Text *out, const Problem *problem)
{
    if (problem->line > 0)
        text_format(out, "line %" PRIu32 ": ", problem->line);
    text_add(out, problem->cause);
}
