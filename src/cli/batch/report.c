/* Problems, warnings, scores and levels, worded the same way by every subcommand. */
#include "cli/batch/report.h"

#include <inttypes.h>

#include "cli/batch/output.h"

void report_start_message(Report *report, const Visit *visit, const char *file, uint32_t line)
{
    problem_format(&report->messages, file, line, "");
    text_format(&report->messages, "level %zu: ", visit->index + 1);
}

void report_problem(Report *report, const Visit *visit, const char *file, const Problem *problem)
{
    report_start_message(report, visit, file, problem->line);
    text_format(&report->messages, "%s\n", problem->cause);
}

void report_end_verdict(Text *out, const Visit *visit)
{
    if (visit->entry.warning)
        text_format(out, " (warning: %s)", visit->entry.warning);
    text_add_char(out, '\n');
}

json_t *visit_json(const Visit *visit)
{
    json_t *json = json_object();
    jsonl_put(json, "level", jsonl_number(visit->index + 1));
    return json;
}

void report_json(Report *report, const Visit *visit, json_t *json)
{
    if (visit->entry.warning)
        jsonl_put(json, "warning", jsonl_string(visit->entry.warning));
    jsonl_write(&report->results, json);
}

void describe_score(Text *out, Score score)
{
    text_format(out, "%" PRIu32 " move%s, %" PRIu32 " push%s", score.moves,
                score.moves == 1 ? "" : "s", score.pushes, score.pushes == 1 ? "" : "es");
}

bool report_level(Report *report, const Visit *visit, Format format, const Entry *entry)
{
    if (!visit->level && !write_holds(format, entry)) {
        report_problem(report, visit, entry->file,
                       &(Problem){entry->line, "left out, as it would not read back"});
        return false;
    }
    write_level(&report->results, format, entry);
    return true;
}

void report_found_solution(Report *report, Solution solution, Score score)
{
    Text title = {0};
    text_format(&title, "Solution %" PRIu32 "/%" PRIu32, score.moves, score.pushes);
    solution.title = title.bytes;
    solution.found_by = FOUND_BY_PROGRAM;
    write_solution(&report->results, FORMAT_SOK, &solution);
    text_free(&title);
}

/* A level with no author would take the heading's when read back. So the heading keeps its author
 * only if every level has one. */
static Heading choose_heading(const Selection *selection)
{
    Heading heading = collection_heading(selection->collection);
    for (size_t i = 0; heading.author && i < selection_count(selection); i++)
        if (!*collection_entry(selection->collection, selection_index(selection, i)).author)
            heading.author = NULL;
    return heading;
}

Status report_file(const Selection *selection, Format format, const char *verb, Visitor *visit,
                   void *context)
{
    const Heading heading = choose_heading(selection);
    Text text = {0};
    write_start(&text, format, &heading);
    output_send(&text);
    const Status status = selection_walk(selection, verb, visit, context);
    write_end(&text, format);
    output_send(&text);
    text_free(&text);
    return status;
}
