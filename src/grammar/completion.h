/* Completing a line that is being typed: its first word, or the name of a pack or a file. */
#ifndef GRAMMAR_COMPLETION_H
#define GRAMMAR_COMPLETION_H

#include "grammar/requests.h"

typedef struct {
    size_t start; /* of what is being completed, in the line */
    Names names;  /* that start as that does, in order and each once; the caller frees them */
} Completions;

/* `scope` is that of the commands on offer. */
Completions completion_list(const Application *application, Scope scope, const char *line);

/* Extends the line as far as all the completions agree. */
void completion_extend(const Completions *completions, Text *line);

#endif
