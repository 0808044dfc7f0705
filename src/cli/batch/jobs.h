/* Working through numbered tasks, several at once, and printing what they report in order. */
#ifndef CLI_BATCH_JOBS_H
#define CLI_BATCH_JOBS_H

#include <stdint.h>

#include "base/text.h"
#include "cli/options/status.h"

/* What a task has to say, in whole lines: results for stdout, and messages for stderr. */
typedef struct {
    Text results, messages;
} Report;

/* Does task `index`. With more than one job, it is called on several threads at once. */
typedef Status JobTask(size_t index, Report *report, void *context);

/* Does tasks 0 to `count` - 1, up to `jobs` at a time, under a progress meter that shows `verb`.
 * Each report is printed as soon as those before it have been. Returns the worst of the tasks'
 * statuses, or STATUS_TROUBLE if it stopped because the output could not be written. */
Status jobs_run(size_t count, uint32_t jobs, const char *verb, JobTask *task, void *context);

#endif
