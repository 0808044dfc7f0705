/* The parts that several subcommands share in what they report about a level. */
#ifndef CLI_BATCH_REPORT_H
#define CLI_BATCH_REPORT_H

#include "cli/batch/jsonl.h"
#include "cli/batch/selection.h"
#include "formats/write.h"

/* Starts a message with "FILE:LINE: level N: ". The caller adds the rest, and the newline. */
void report_start_message(Report *report, const Visit *visit, const char *file, uint32_t line);

/* Adds the message "FILE:LINE: level N: cause". */
void report_problem(Report *report, const Visit *visit, const char *file, const Problem *problem);

/* Ends a line of text that gives a verdict, with the board's warning if it has one. */
void report_end_verdict(Text *out, const Visit *visit);

/* Starts a JSON object about the level, with the key "level". */
json_t *visit_json(const Visit *visit);

/* Adds the object to the results, with the board's "warning" if it has one, and frees it. */
void report_json(Report *report, const Visit *visit, json_t *json);

/* Appends "3 moves, 1 push". */
void describe_score(Text *out, Score score);

/* Adds `entry`, which is the visited level or a turned copy, to the results. An unplayable level
 * that would not read back is left out, with a message. Returns whether it was written. */
bool report_level(Report *report, const Visit *visit, Format format, const Entry *entry);

/* Adds a solution that the program found, in .sok form, titled so that nobody takes it for a
 * player's. Set `moves` and what is proved of them; the rest is filled in. */
void report_found_solution(Report *report, Solution solution, Score score);

/* As selection_walk(), but writes the format's opening before the levels, and its closing after
 * them. */
Status report_file(const Selection *selection, Format format, const char *verb, Visitor *visit,
                   void *context);

#endif
