/* cratecrawl verify: whether moves solve their level. */
#include <inttypes.h>

#include "cli/json.h"
#include "cli/selection.h"
#include "formats/model/solution.h"

typedef struct {
    bool json;
    const char *moves; /* from the command line, or NULL for those in the file */
} Request;

/* `problem` is NULL for a valid solution. */
static void tell(const Request *request, const Visit *visit, Text *out, Score score,
                 const char *file, const Problem *problem)
{
    Text why = {0};
    if (request->json) {
        if (problem)
            problem_describe(&why, problem);
        json_begin(out);
        json_integer(out, "level", visit->index + 1);
        json_bool(out, "valid", !problem);
        json_integer(out, "moves", score.moves);
        json_integer(out, "pushes", score.pushes);
        json_string(out, "problem", why.bytes);
        json_end(out);
    } else if (problem) {
        if (problem->line > 0)
            problem_format(&why, file, problem->line, "");
        text_format(out, "Level %zu: not valid: %s%s\n", visit->index + 1, text_string(&why),
                    problem->cause);
    } else {
        text_format(out, "Level %zu: valid, %" PRIu32 " move%s, %" PRIu32 " push%s\n",
                    visit->index + 1, score.moves, score.moves == 1 ? "" : "s", score.pushes,
                    score.pushes == 1 ? "" : "es");
    }
    text_free(&why);
}

static bool check(const Request *request, const Visit *visit, const Solution *solution, Text *out)
{
    Score score = {0};
    Problem problem = visit->problem;
    const bool valid =
        visit->level && solution_check(solution, visit->level, &score, &problem, NULL);
    tell(request, visit, out, score, visit->level ? solution->file : visit->entry.file,
         valid ? NULL : &problem);
    return valid;
}

static bool verify_level(const Visit *visit, Report *report, void *context)
{
    const Request *request = context;
    if (request->moves)
        return check(request, visit, &(Solution){.moves = request->moves}, &report->results);

    bool found = false, valid = true;
    for (size_t i = 0; i < visit->entry.solution_count; i++) {
        const Solution solution = collection_solution(visit->collection, visit->index, i);
        if (!solution.saved_game) {
            found = true;
            valid &= check(request, visit, &solution, &report->results);
        }
    }
    if (found)
        return valid;
    const Solution none = {.file = visit->entry.file,
                           .line = visit->entry.line,
                           .fault = "the file holds no solution for it"};
    return check(request, visit, &none, &report->results);
}

Status command_verify(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Request request = {.json = options_given(options, OPTION_JSON),
                       .moves = options_given(options, OPTION_MOVES) ? text_string(&options->moves)
                                                                     : NULL};
    const Status status = selection_walk(&selection, "verifying", verify_level, &request);
    collection_free(selection.collection);
    return status;
}
