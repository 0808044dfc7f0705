/* cratecrawl solve: "still solvable?" without a screen. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/clock.h"
#include "base/memory.h"
#include "cli/batch/budget.h"
#include "cli/batch/report.h"
#include "rules/move.h"

typedef struct {
    const char *after;
    Budget budget;
    bool json, sok;
} SolveRequest;

/* What became of one level. */
typedef struct {
    bool invalid; /* the level is unplayable, or --after is blocked; `problem` says how */
    Problem problem;
    size_t moves_played; /* of --after */
    Answer answer;
} SolveResult;

/* A search for the fewest moves or pushes ignores the other count, so the rest of the budget is
 * spent on cutting that. */
static void break_tie(Answer *answer, const Level *level, const Position *position, Metric metric,
                      const OptimizerBudget *budget)
{
    Optimized shorter = optimizer_run(level, position, answer->solution, metric, budget);
    free(answer->solution);
    answer->solution = memory_copy_string(shorter.solution);
    answer->moves = shorter.moves;
    answer->pushes = shorter.pushes;
    optimized_free(&shorter);
}

static SolveResult ask(const Visit *visit, const SolveRequest *request)
{
    const Level *level = visit->level;
    if (!level)
        return (SolveResult){.invalid = true, .problem = visit->problem};

    const double start = clock_seconds();
    const char *after = request->after;
    Position position;
    position_start(&position, level);
    SolveResult reply = {.moves_played = move_replay(&position, level, after)};
    if (after[reply.moves_played] && !position_solved(&position, level)) {
        reply.invalid = true;
        problem_set(&reply.problem, visit->entry.line, "move %zu of --after (%c) is blocked",
                    reply.moves_played + 1, after[reply.moves_played]);
        return reply;
    }
    const Budget *budget = &request->budget;
    Answer *answer = &reply.answer;
    Solver *solver = solver_new(level);
    *answer = solver_ask(solver, &position, budget);
    solver_free(solver);
    const bool by_pushes = budget->method == METHOD_FEWEST_PUSHES;
    if ((by_pushes || budget->method == METHOD_FEWEST_MOVES) && answer->moves > 0) {
        const OptimizerBudget rest =
            budget_left(budget, clock_seconds() - start, answer->positions);
        break_tie(answer, level, &position, by_pushes ? METRIC_PUSHES : METRIC_MOVES, &rest);
    }
    answer->seconds = clock_seconds() - start;
    return reply;
}

static void tell_json(Report *report, const Visit *visit, const SolveResult *reply)
{
    static const char *const verdicts[] = {
        [VERDICT_UNKNOWN] = "unknown", [VERDICT_SOLVABLE] = "solvable", [VERDICT_DEAD] = "dead"};
    const Answer *answer = &reply->answer;
    json_t *json = visit_json(visit);
    jsonl_put(json, "verdict",
              jsonl_string(reply->invalid ? "invalid" : verdicts[answer->verdict]));
    jsonl_put(json, "positions", jsonl_number(answer->positions));
    jsonl_put(json, "seconds", json_real(answer->seconds));
    if (reply->invalid)
        jsonl_put(json, "problem", jsonl_string(reply->problem.cause));
    else if (answer->verdict == VERDICT_SOLVABLE)
        jsonl_put_solution(json, answer->solution, (Score){answer->moves, answer->pushes});
    else if (answer->verdict == VERDICT_DEAD)
        jsonl_put(json, "reason", jsonl_string(answer_reason(answer)));
    else
        jsonl_put(json, "limit", jsonl_string(limit_name(answer->limit)));
    if (answer->culprit_count > 0)
        jsonl_put(json, "culprits",
                  jsonl_squares(visit->level, answer->culprits, answer->culprit_count));
    if (answer->stake != STAKE_NONE)
        jsonl_put(json, answer->stake == STAKE_TARGETS ? "targets" : "region",
                  jsonl_squares(visit->level, answer->stake_squares, answer->stake_count));
    jsonl_put(json, "title", jsonl_string(visit->entry.title));
    jsonl_put(json, "id", jsonl_id(visit->level));
    report_json(report, visit, json);
}

static void describe_verdict(Text *text, const Level *level, const Answer *answer)
{
    if (answer->verdict == VERDICT_SOLVABLE) {
        text_add(text, "Solvable in ");
        describe_score(text, (Score){answer->moves, answer->pushes});
    } else if (answer->verdict == VERDICT_DEAD) {
        text_format(text, "Not solvable: %s", answer_reason(answer));
    } else {
        text_format(text, "Unknown: out of %s", limit_name(answer->limit));
    }
    for (int32_t i = 0; i < answer->culprit_count; i++)
        text_format(text, "%s[%d, %d]", i == 0 ? ", at " : " ",
                    level_column(level, answer->culprits[i]),
                    level_row(level, answer->culprits[i]));
}

static void tell_text(Report *report, const Visit *visit, const SolveResult *reply)
{
    const Answer *answer = &reply->answer;
    Text *text = &report->results;
    text_format(text, "Level %zu: ", visit->index + 1);
    if (reply->invalid) {
        text_format(text, "Invalid: %s", reply->problem.cause);
    } else {
        describe_verdict(text, visit->level, answer);
        text_format(text, " (%" PRIu64 " position%s, %.3f s)", answer->positions,
                    answer->positions == 1 ? "" : "s", answer->seconds);
    }
    report_end_verdict(text, visit);
    if (answer->moves > 0)
        text_format(text, "%s\n", answer->solution);
}

/* The solution in a file must start from the board, so the moves of --after go before it. */
static void write_whole_solution(Report *report, const Visit *visit, const SolveResult *reply,
                                 const SolveRequest *request)
{
    Text moves = {0}, played = {0};
    text_add_bytes(&moves, request->after, reply->moves_played);
    text_add(&moves, reply->answer.solution);
    Score score;
    Problem problem;
    solution_check(&(Solution){.moves = moves.bytes}, visit->level, &score, &problem, &played);
    const Method method = request->budget.method;
    const bool whole = reply->moves_played == 0;
    report_found_solution(report,
                          (Solution){.moves = played.bytes,
                                     .fewest_moves = whole && method == METHOD_FEWEST_MOVES,
                                     .fewest_pushes = whole && method == METHOD_FEWEST_PUSHES},
                          score);
    text_free(&moves);
    text_free(&played);
}

/* A level without a solution is written all the same, and its verdict becomes a message. */
static void tell_sok(Report *report, const Visit *visit, const SolveResult *reply,
                     const SolveRequest *request)
{
    const Entry *entry = &visit->entry;
    report_level(report, visit, FORMAT_SOK, entry);
    if (reply->invalid)
        return;
    if (reply->answer.verdict == VERDICT_SOLVABLE) {
        write_whole_solution(report, visit, reply, request);
    } else {
        report_start_message(report, visit, entry->file, entry->line);
        describe_verdict(&report->messages, visit->level, &reply->answer);
        report_end_verdict(&report->messages, visit);
    }
}

static Status solve_level(const Visit *visit, Report *report, void *context)
{
    const SolveRequest *request = context;
    SolveResult reply = ask(visit, request);
    if (reply.invalid)
        report_problem(report, visit, visit->entry.file, &reply.problem);
    if (request->sok)
        tell_sok(report, visit, &reply, request);
    else if (request->json)
        tell_json(report, visit, &reply);
    else
        tell_text(report, visit, &reply);
    const Verdict verdict = reply.answer.verdict;
    answer_free(&reply.answer);
    if (reply.invalid || verdict == VERDICT_DEAD)
        return STATUS_NO;
    return verdict == VERDICT_UNKNOWN ? STATUS_UNKNOWN : STATUS_OK;
}

static Status command_solve(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    SolveRequest request = {
        .after = options_text(options, OPTION_AFTER),
        .budget = budget_from_options(options),
        .json = options_given(options, OPTION_JSON),
        .sok = options_given(options, OPTION_TO_SOK),
    };
    const Status status =
        request.sok ? report_file(&selection, FORMAT_SOK, "solving", solve_level, &request)
                    : selection_walk(&selection, "solving", solve_level, &request);
    selection_free(&selection);
    return status;
}

const Subcommand subcommand_solve = {
    .name = "solve",
    .summary = "say whether levels can be solved, and how",
    .operands = OPERANDS_SOURCES,
    .options = {OPTION_LEVELS, OPTION_AFTER, OPTION_TIME, OPTION_MEMORY, OPTION_THREADS,
                OPTION_JOBS, OPTION_MAX_POSITIONS, OPTION_BFS, OPTION_OPTIMAL, OPTION_LEGEND,
                OPTION_ENCODING, OPTION_TO_SOK, OPTION_JSON},
    .run = command_solve,
};
