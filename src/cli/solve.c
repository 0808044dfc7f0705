/* `solve`: "still solvable?" without a screen. */
#include <inttypes.h>
#include <stdio.h>

#include "base/clock.h"
#include "cli/json.h"
#include "cli/selection.h"
#include "rules/move.h"

/* What became of one level. It is "invalid" when `level` is NULL, and `problem` says why. */
typedef struct {
    size_t number;
    const Level *level;
    Problem problem;
    Answer answer;
} Outcome;

typedef struct {
    const Options *options;
    bool any_unknown;
} Request;

static bool play_after(Position *position, const Level *level, const Text *moves, Problem *problem)
{
    const size_t played = move_replay(position, level, text_string(moves));
    if (played == moves->length || position_solved(position, level))
        return true;
    snprintf(problem->cause, sizeof problem->cause, "move %zu of --after (%c) is blocked",
             played + 1, moves->bytes[played]);
    return false;
}

static void ask(Outcome *outcome, const Options *options)
{
    const double start = clock_seconds();
    Position position;
    position_start(&position, outcome->level);
    if (!play_after(&position, outcome->level, &options->moves, &outcome->problem)) {
        outcome->level = NULL;
        return;
    }
    Solver *solver = solver_new(outcome->level);
    outcome->answer = solver_ask(solver, &position, &options->budget);
    solver_free(solver);
    outcome->answer.seconds = clock_seconds() - start;
}

static const char *limit_name(Limit limit)
{
    return limit == LIMIT_MEMORY ? "memory" : limit == LIMIT_POSITIONS ? "positions" : "time";
}

static void describe_json(Text *json, const Outcome *outcome)
{
    static const char *const verdicts[] = {
        [VERDICT_UNKNOWN] = "unknown", [VERDICT_SOLVABLE] = "solvable", [VERDICT_DEAD] = "dead"};
    const Answer *answer = &outcome->answer;
    json_begin(json);
    json_integer(json, "level", outcome->number);
    json_string(json, "verdict", outcome->level ? verdicts[answer->verdict] : "invalid");
    json_integer(json, "positions", answer->positions);
    json_seconds(json, "seconds", answer->seconds);
    if (!outcome->level) {
        json_string(json, "problem", outcome->problem.cause);
    } else if (answer->verdict == VERDICT_SOLVABLE) {
        json_string(json, "solution", answer->solution);
        json_integer(json, "moves", answer->moves);
        json_integer(json, "pushes", answer->pushes);
    } else if (answer->verdict == VERDICT_DEAD) {
        json_string(json, "reason", answer_reason(answer));
    } else {
        json_string(json, "limit", limit_name(answer->limit));
    }
    if (answer->culprit_count > 0) {
        json_begin_array(json, "culprits");
        for (int32_t i = 0; i < answer->culprit_count; i++)
            json_square(json, NULL, outcome->level, answer->culprits[i]);
        json_end_array(json);
    }
    json_end(json);
}

static void describe_text(Text *text, const Outcome *outcome)
{
    const Answer *answer = &outcome->answer;
    text_format(text, "Level %zu: ", outcome->number);
    if (!outcome->level) {
        text_format(text, "Invalid: %s\n", outcome->problem.cause);
        return;
    }
    if (answer->verdict == VERDICT_SOLVABLE)
        text_format(text, "Solvable in %" PRIu32 " move%s, %" PRIu32 " push%s", answer->moves,
                    answer->moves == 1 ? "" : "s", answer->pushes, answer->pushes == 1 ? "" : "es");
    else if (answer->verdict == VERDICT_DEAD)
        text_format(text, "Not solvable: %s", answer_reason(answer));
    else
        text_format(text, "Unknown: out of %s", limit_name(answer->limit));
    for (int32_t i = 0; i < answer->culprit_count; i++)
        text_format(text, "%s[%d, %d]", i == 0 ? ", at " : " ",
                    level_column(outcome->level, answer->culprits[i]),
                    level_row(outcome->level, answer->culprits[i]));
    text_format(text, " (%" PRIu64 " position%s, %.3f s)\n", answer->positions,
                answer->positions == 1 ? "" : "s", answer->seconds);
    if (answer->moves > 0)
        text_format(text, "%s\n", answer->solution);
}

static bool solve_level(const Visit *visit, Report *report, void *context)
{
    Request *request = context;
    Outcome outcome = {.number = visit->index + 1, .level = visit->level};
    outcome.problem = visit->level ? (Problem){.line = visit->entry.line} : visit->problem;
    if (outcome.level)
        ask(&outcome, request->options);
    if (!outcome.level)
        report_problem(report, visit, visit->entry.file, &outcome.problem);
    else if (outcome.answer.verdict == VERDICT_UNKNOWN)
        request->any_unknown = true;
    if (options_given(request->options, OPTION_JSON))
        describe_json(&report->results, &outcome);
    else
        describe_text(&report->results, &outcome);
    answer_free(&outcome.answer);
    return outcome.level && outcome.answer.verdict != VERDICT_DEAD;
}

Status command_solve(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Request request = {.options = options};
    const Status status = selection_walk(&selection, "solving", solve_level, &request);
    collection_free(selection.collection);
    return status == STATUS_OK && request.any_unknown ? STATUS_UNKNOWN : status;
}
