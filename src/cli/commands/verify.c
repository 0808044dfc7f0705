/* cratecrawl verify: whether moves solve their level. */
#include "cli/batch/report.h"

typedef struct {
    bool json;
    const char *moves; /* from the command line, or NULL for those in the file */
} VerifyRequest;

/* Here and below, `problem` is NULL for a valid solution. */
static void tell_json(Report *report, const Visit *visit, Score score, const char *played,
                      const Problem *problem)
{
    Text why = {0};
    if (problem)
        problem_describe(&why, problem);
    json_t *json = visit_json(visit);
    jsonl_put(json, "valid", json_boolean(!problem));
    jsonl_put(json, "moves", jsonl_number(score.moves));
    jsonl_put(json, "pushes", jsonl_number(score.pushes));
    jsonl_put(json, "problem", jsonl_string(why.bytes));
    jsonl_put_finer_counts(json, played);
    report_json(report, visit, json);
    text_free(&why);
}

static void tell_text(Report *report, const Visit *visit, Score score, const char *file,
                      const Problem *problem)
{
    Text *out = &report->results;
    text_format(out, "Level %zu: %s", visit->index + 1, problem ? "not valid: " : "valid, ");
    if (!problem)
        describe_score(out, score);
    else if (problem->line > 0)
        problem_format(out, file, problem->line, problem->cause);
    else
        text_add(out, problem->cause);
    report_end_verdict(out, visit);
}

static Status check(const VerifyRequest *request, const Visit *visit, const Solution *solution,
                    Report *report)
{
    Score score = {0};
    Text played = {0};
    Problem problem = visit->problem;
    const bool valid =
        visit->level && solution_check(solution, visit->level, &score, &problem, &played);
    if (request->json)
        tell_json(report, visit, score, text_string(&played), valid ? NULL : &problem);
    else
        tell_text(report, visit, score, visit->level ? solution->file : visit->entry.file,
                  valid ? NULL : &problem);
    text_free(&played);
    return valid ? STATUS_OK : STATUS_NO;
}

static Status verify_level(const Visit *visit, Report *report, void *context)
{
    const VerifyRequest *request = context;
    if (request->moves)
        return check(request, visit, &(Solution){.moves = request->moves}, report);

    bool found = false;
    Status status = STATUS_OK;
    for (size_t i = 0; i < visit->entry.solution_count; i++) {
        const Solution solution = collection_solution(visit->collection, visit->index, i);
        if (solution_is_offered(&solution, visit->level)) {
            found = true;
            status = status_worse(status, check(request, visit, &solution, report));
        }
    }
    if (found)
        return status;
    const Solution none = {.file = visit->entry.file,
                           .line = visit->entry.line,
                           .fault = "the file holds no solution for it"};
    return check(request, visit, &none, report);
}

static Status command_verify(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    VerifyRequest request = {
        .json = options_given(options, OPTION_JSON),
        .moves = options_given(options, OPTION_MOVES) ? options_text(options, OPTION_MOVES) : NULL};
    const Status status = selection_walk(&selection, "verifying", verify_level, &request);
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_verify = {
    .name = "verify",
    .summary = "check solutions",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVELS, OPTION_MOVES, OPTION_LEGEND, OPTION_ENCODING, OPTION_JSON},
    .run = command_verify,
};
