/* cratecrawl list: what is in a collection. */
#include <inttypes.h>

#include "cli/json.h"
#include "cli/selection.h"
#include "formats/model/solution.h"

static size_t count_solutions(const Visit *visit)
{
    Par par;
    return visit->level ? solution_par(visit->collection, visit->index, visit->level, &par) : 0;
}

static bool list_as_json(const Visit *visit, Report *report, void *context)
{
    (void)context;
    Text *json = &report->results, problem = {0};
    if (!visit->level)
        problem_describe(&problem, &visit->problem);
    json_begin(json);
    json_integer(json, "level", visit->index + 1);
    json_string(json, "title", visit->entry.title);
    json_string(json, "author", visit->entry.author);
    json_lines(json, "rows", visit->entry.rows);
    json_bool(json, "playable", visit->level != NULL);
    json_string(json, "problem", problem.bytes);
    json_integer(json, "solutions", count_solutions(visit));
    json_end(json);
    text_free(&problem);
    return true;
}

static bool list_as_text(const Visit *visit, Report *report, void *context)
{
    (void)context;
    Text *line = &report->results;
    const Level *level = visit->level;
    text_format(line, "%5zu  ", visit->index + 1);
    if (level)
        text_format(line, "%3" PRId32 " x %-3" PRId32 " %3" PRId32 " %-6s", level->width,
                    level->height, level->crate_count,
                    level->crate_count == 1 ? "crate" : "crates");
    else
        text_format(line, "%-20s", "unplayable");
    if (*visit->entry.title)
        text_format(line, "  %s", visit->entry.title);
    if (*visit->entry.author)
        text_format(line, "  by %s", visit->entry.author);
    const size_t solutions = count_solutions(visit);
    if (solutions > 0)
        text_format(line, "  (%zu solution%s)", solutions, solutions == 1 ? "" : "s");
    if (!level) {
        text_add(line, "  (");
        problem_format(line, visit->entry.file, visit->problem.line, visit->problem.cause);
        text_add(line, ")");
    }
    text_add_char(line, '\n');
    return true;
}

Status command_list(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    const Status status =
        selection_walk(&selection, "listing",
                       options_given(options, OPTION_JSON) ? list_as_json : list_as_text, NULL);
    collection_free(selection.collection);
    return status;
}
