/* cratecrawl list: what is in a collection. */
#include <inttypes.h>

#include "cli/batch/output.h"
#include "cli/batch/report.h"
#include "formats/model/solution.h"
#include "store/packs/packs.h"
#include "store/records/progress.h"

static size_t count_solutions(const Visit *visit)
{
    Par par;
    return visit->level ? solution_par(visit->collection, visit->index, visit->level, &par) : 0;
}

static json_t *score_json(const SavedSolution *solution)
{
    return solution->moves ? json_pack("[oo]", jsonl_number(solution->score.moves),
                                       jsonl_number(solution->score.pushes))
                           : json_null();
}

static Status list_as_json(const Visit *visit, Report *report, void *context)
{
    Progress *progress = context;
    const Entry *entry = &visit->entry;
    const Level *level = visit->level;
    Text problem = {0};
    if (!level)
        problem_describe(&problem, &visit->problem);
    json_t *json = visit_json(visit);
    jsonl_put(json, "title", jsonl_string(entry->title));
    jsonl_put(json, "author", jsonl_string(entry->author));
    jsonl_put(json, "rows", jsonl_lines(entry->rows));
    jsonl_put(json, "playable", json_boolean(level));
    jsonl_put(json, "problem", jsonl_string(problem.bytes));
    jsonl_put(json, "solutions", jsonl_number(count_solutions(visit)));
    jsonl_put(json, "file", jsonl_string(entry->file));
    jsonl_put(json, "line", jsonl_number(entry->line));
    jsonl_put(json, "crates", level ? json_integer(level->crate_count) : json_null());
    jsonl_put(json, "width", level ? json_integer(level->width) : json_null());
    jsonl_put(json, "height", level ? json_integer(level->height) : json_null());
    const bool solved = level && progress_mark(progress, entry->rows) >= MARK_SOLVED_AIDED;
    jsonl_put(json, "solved", json_boolean(solved));
    jsonl_put(json, "id", jsonl_id(level));
    Record record = solved ? progress_load(progress, level) : (Record){0};
    jsonl_put(json, "best_by_moves", score_json(&record.overall.by_moves));
    jsonl_put(json, "best_by_pushes", score_json(&record.overall.by_pushes));
    record_free(&record);
    report_json(report, visit, json);
    text_free(&problem);
    return STATUS_OK;
}

static Status list_as_text(const Visit *visit, Report *report, void *context)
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
    return STATUS_OK;
}

static Status list_packs(const Options *options)
{
    if (options->operand_count > 0 || options_given(options, OPTION_LEVELS)) {
        output_complain("--packs takes no SOURCE or --level");
        return STATUS_TROUBLE;
    }
    Packs packs = packs_find();
    Text names = {0};
    for (size_t i = 0; i < packs.count; i++)
        text_format(&names, "%s\n", packs.items[i].name);
    output_send(&names);
    text_free(&names);
    packs_free(&packs);
    return STATUS_OK;
}

static Status list_with_progress(const Selection *selection)
{
    Store *store = store_open();
    Progress *progress = progress_new(store);
    const Status status = selection_walk(selection, "listing", list_as_json, progress);
    output_store_notices(store);
    progress_free(progress);
    store_close(store);
    return status;
}

static Status command_list(const Options *options)
{
    if (options_given(options, OPTION_PACKS))
        return list_packs(options);
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    const Status status = options_given(options, OPTION_JSON)
                              ? list_with_progress(&selection)
                              : selection_walk(&selection, "listing", list_as_text, NULL);
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_list = {
    .name = "list",
    .summary = "list levels",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVELS, OPTION_LEGEND, OPTION_ENCODING, OPTION_JSON, OPTION_PACKS},
    .run = command_list,
};
