/* The levels that a command line names: its SOURCEs, narrowed by --level. */
#ifndef CLI_BATCH_SELECTION_H
#define CLI_BATCH_SELECTION_H

#include "cli/batch/jobs.h"
#include "cli/options/subcommand.h"
#include "formats/model/collection.h"

typedef struct {
    Collection *collection;
    ReadOptions read_with;
    size_t *indexes; /* of the chosen levels, in the order named; NULL if all are chosen */
    size_t index_count;
    uint32_t jobs; /* how many levels a walk visits at once */
} Selection;

/* How to read levels: by --legend, and by --encoding or else the config file. */
ReadOptions selection_read_options(const Options *options);

/* Reads the SOURCEs; with none, piped input, or else every built-in pack. Prints warnings, and on
 * failure the reason, after which there is nothing to free and the status is STATUS_TROUBLE. */
bool selection_load(Selection *selection, const Options *options);

/* As selection_load(), into an empty collection that the caller has set up and now hands over. */
bool selection_load_into(Selection *selection, Collection *collection, const Options *options);

void selection_free(Selection *selection);

size_t selection_count(const Selection *selection);

/* The index in the collection of a chosen level. Both count from 0. */
size_t selection_index(const Selection *selection, size_t chosen);

/* One level on a walk through a selection. */
typedef struct {
    const Collection *collection;
    size_t index;
    Entry entry;
    const Level *level; /* NULL if it is unplayable */
    Problem problem;    /* why it is unplayable */
} Visit;

/* Under --jobs, a visitor is called on several threads at once, with the same context. */
typedef Status Visitor(const Visit *visit, Report *report, void *context);

/* Visits each chosen level, prints the reports in order, and returns the worst status. */
Status selection_walk(const Selection *selection, const char *verb, Visitor *visit, void *context);

#endif
