/* cratecrawl optimize: shorter solutions, from given moves, a file's, or the solver's. */
#include <inttypes.h>
#include <signal.h>

#include "base/clock.h"
#include "cli/batch/budget.h"
#include "cli/batch/output.h"
#include "cli/batch/report.h"

/* Every job's searches share this, so that one signal ends them all. */
static Watch interruption;

typedef struct {
    const char *moves; /* from the command line, or NULL */
    Metric metric;
    Budget budget;
    bool json;
} OptimizeRequest;

/* What became of one level. Unless the status is STATUS_OK, only `problem` and `seconds` count. */
typedef struct {
    Status status;
    Problem problem;
    Solution original; /* its `moves` are NULL if the solver had to find one */
    Optimized result;
    double seconds;
} OptimizeOutcome;

static void note_interruption(int signal_number)
{
    (void)signal_number;
    atomic_store(&interruption.cancel, true);
}

static void catch_interruptions(void)
{
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

/* The file's shortest valid solution, or one with NULL moves. Wrong solutions are reported. */
static Solution best_in_file(const Visit *visit, Metric metric, Report *report)
{
    bool (*const shorter)(Score, Score) =
        metric == METRIC_MOVES ? score_fewer_moves : score_fewer_pushes;
    Solution best = {0};
    Score best_score = {0};
    for (size_t i = 0; i < visit->entry.solution_count; i++) {
        const Solution solution = collection_solution(visit->collection, visit->index, i);
        Score score;
        Problem problem;
        if (!solution_is_offered(&solution, visit->level))
            continue;
        if (!solution_check(&solution, visit->level, &score, &problem, NULL)) {
            report_problem(report, visit, solution.file, &problem);
        } else if (!best.moves || shorter(score, best_score)) {
            best = solution;
            best_score = score;
        }
    }
    return best;
}

/* Asks the solver for a first solution. Without one, sets the status and the problem. */
static Answer find_solution(OptimizeOutcome *outcome, const Visit *visit, const Position *start,
                            const Budget *budget)
{
    Answer answer = {.verdict = VERDICT_UNKNOWN, .limit = LIMIT_CANCELLED};
    if (!atomic_load(&interruption.cancel)) {
        Solver *solver = solver_new(visit->level);
        answer = solver_ask(solver, start, budget);
        solver_free(solver);
    }
    const uint32_t line = visit->entry.line;
    if (answer.verdict == VERDICT_DEAD) {
        outcome->status = STATUS_NO;
        problem_set(&outcome->problem, line, "not solvable: %s", answer_reason(&answer));
    } else if (answer.verdict == VERDICT_UNKNOWN) {
        outcome->status = STATUS_UNKNOWN;
        problem_set(&outcome->problem, line, "no solution found: %s%s",
                    answer.limit == LIMIT_CANCELLED ? "" : "out of ", limit_name(answer.limit));
    }
    return answer;
}

static OptimizeOutcome optimize(const Visit *visit, const OptimizeRequest *request, Report *report)
{
    OptimizeOutcome outcome = {.original = {.moves = request->moves, .line = visit->entry.line},
                               .problem = visit->problem};
    const Level *level = visit->level;
    Score score;
    if (!level || (request->moves &&
                   !solution_check(&outcome.original, level, &score, &outcome.problem, NULL))) {
        outcome.status = STATUS_NO;
        return outcome;
    }
    const double began = clock_seconds();
    Position start;
    position_start(&start, level);
    if (!request->moves)
        outcome.original = best_in_file(visit, request->metric, report);
    Answer found = {0};
    if (!outcome.original.moves)
        found = find_solution(&outcome, visit, &start, &request->budget);
    if (outcome.status == STATUS_OK) {
        const OptimizerBudget rest =
            budget_left(&request->budget, clock_seconds() - began, found.positions);
        const char *moves = outcome.original.moves ? outcome.original.moves : found.solution;
        outcome.result = optimizer_run(level, &start, moves, request->metric, &rest);
    }
    answer_free(&found);
    outcome.seconds = clock_seconds() - began;
    return outcome;
}

static void tell_json(Report *report, const Visit *visit, const OptimizeOutcome *outcome)
{
    const Optimized *result = &outcome->result;
    const bool solved = outcome->status == STATUS_OK;
    json_t *json = visit_json(visit);
    jsonl_put(json, "solution", jsonl_string(result->solution));
    jsonl_put(json, "moves", solved ? jsonl_number(result->moves) : json_null());
    jsonl_put(json, "pushes", solved ? jsonl_number(result->pushes) : json_null());
    jsonl_put(json, "from_moves", solved ? jsonl_number(result->from_moves) : json_null());
    jsonl_put(json, "from_pushes", solved ? jsonl_number(result->from_pushes) : json_null());
    jsonl_put(json, "optimal", json_boolean(result->optimal));
    jsonl_put(json, "seconds", json_real(outcome->seconds));
    if (!solved)
        jsonl_put(json, "problem", jsonl_string(outcome->problem.cause));
    jsonl_put(json, "title", jsonl_string(visit->entry.title));
    jsonl_put(json, "id", jsonl_id(visit->level));
    jsonl_put_finer_counts(json, result->solution);
    report_json(report, visit, json);
}

/* A solution that could not be shortened keeps its title and notes. */
static void write_result(Report *report, const OptimizeOutcome *outcome, Metric metric)
{
    const Optimized *result = &outcome->result;
    const bool shorter =
        result->moves != result->from_moves || result->pushes != result->from_pushes;
    const bool kept = outcome->original.moves && !shorter;
    Solution solution = kept ? outcome->original : (Solution){0};
    solution.moves = result->solution;
    solution.fewest_moves |= result->optimal && metric == METRIC_MOVES;
    solution.fewest_pushes |= result->optimal && metric == METRIC_PUSHES;
    if (kept) {
        write_solution(&report->results, FORMAT_SOK, &solution);
        return;
    }
    Text notes = {0};
    if (outcome->original.moves)
        text_format(&notes, "Shortened from %" PRIu32 "/%" PRIu32 "\n", result->from_moves,
                    result->from_pushes);
    solution.notes = notes.bytes;
    report_found_solution(report, solution, (Score){result->moves, result->pushes});
    text_free(&notes);
}

static Status optimize_level(const Visit *visit, Report *report, void *context)
{
    const OptimizeRequest *request = context;
    OptimizeOutcome outcome = optimize(visit, request, report);
    if (outcome.status != STATUS_OK)
        report_problem(report, visit, visit->entry.file, &outcome.problem);
    if (request->json) {
        tell_json(report, visit, &outcome);
    } else {
        report_level(report, visit, FORMAT_SOK, &visit->entry);
        if (outcome.status == STATUS_OK)
            write_result(report, &outcome, request->metric);
    }
    optimized_free(&outcome.result);
    return outcome.status;
}

static Status command_optimize(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    OptimizeRequest request = {
        .moves = options_given(options, OPTION_MOVES) ? options_text(options, OPTION_MOVES) : NULL,
        .metric = (Metric)options_number(options, OPTION_BY),
        .budget = budget_from_options(options),
        .json = options_given(options, OPTION_JSON),
    };
    request.budget.watch = &interruption;
    catch_interruptions();
    const Status status =
        request.json ? selection_walk(&selection, "optimizing", optimize_level, &request)
                     : report_file(&selection, FORMAT_SOK, "optimizing", optimize_level, &request);
    if (atomic_load(&interruption.cancel))
        output_complain("interrupted: these are the best solutions so far");
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_optimize = {
    .name = "optimize",
    .summary = "shorten solutions",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVELS, OPTION_MOVES, OPTION_BY, OPTION_TIME, OPTION_MEMORY, OPTION_JOBS,
                OPTION_MAX_POSITIONS, OPTION_LEGEND, OPTION_ENCODING, OPTION_JSON},
    .run = command_optimize,
};
