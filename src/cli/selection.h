/* The levels that a command line names: its SOURCEs, narrowed by --level. */
#ifndef CLI_SELECTION_H
#define CLI_SELECTION_H

#include "cli/commands.h"

typedef struct {
    Collection *collection; /* the caller frees it */
    size_t first, end;      /* indexes from 0: `first` is chosen, `end` is not */
} Selection;

/* Reads the SOURCEs; with none, piped input, or else every built-in pack. Prints warnings, and on
 * failure the reason, after which there is nothing to free and the status is STATUS_TROUBLE. */
bool selection_load(Selection *selection, const Options *options);

/* One level on a walk through a selection. */
typedef struct {
    const Collection *collection;
    size_t index;
    Entry entry;
    const Level *level; /* NULL if it is unplayable */
    Problem problem;    /* and then, why */
} Visit;

/* What a visitor has to say, in whole lines: on stdout, and on stderr. */
typedef struct {
    Text results, messages;
} Report;

/* Returns false for a "no". */
typedef bool Visitor(const Visit *visit, Report *report, void *context);

/* Visits each level under a progress meter, and prints each report as it is made. */
Status selection_walk(const Selection *selection, const char *verb, Visitor *visit, void *context);

/* Adds the message "FILE:LINE: level N: cause". */
void report_problem(Report *report, const Visit *visit, const char *file, const Problem *problem);

#endif
