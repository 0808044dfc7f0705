/* `solve`: "still solvable?" without a screen. */
#include <inttypes.h>
#include <stdio.h>

#include "base/clock.h"
#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/selection.h"
#include "rules/move.h"

/* What became of one level. It is "invalid" when `level` is NULL, and `problem` says why. */
typedef struct {
    size_t number;
    Level *level;
    Problem problem;
    Answer answer;
} Outcome;

static bool play_after(Position *position, const Level *level, const Text *moves, Problem *problem)
{
    const size_t played = move_replay(position, level, text_string(moves));
    if (played == moves->length || position_solved(position, level))
        return true;
    snprintf(problem->cause, sizeof problem->cause, "move %zu of --after (%c) is blocked",
             played + 1, moves->bytes[played]);
    return false;
}

static void solve_entry(Outcome *outcome, const Entry *entry, const Options *options)
{
    const double start = clock_seconds();
    outcome->problem.line = entry->line;
    outcome->level = entry_level(entry, &outcome->problem);
    if (!outcome->level)
        return;
    Position position;
    position_start(&position, outcome->level);
    if (!play_after(&position, outcome->level, &options->moves, &outcome->problem)) {
        level_free(outcome->level);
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

Status command_solve(const Options *options)
{
    Selection selection;
    if (!selection_load(&selection, options))
        return STATUS_TROUBLE;
    Status status = STATUS_OK;
    Text text = {0};
    Meter meter = meter_start("solving", selection.end - selection.first);
    for (size_t index = selection.first; index < selection.end; index++) {
        meter_show(&meter, index - selection.first);
        const Entry entry = collection_entry(selection.collection, index);
        Outcome outcome = {.number = index + 1};
        solve_entry(&outcome, &entry, options);
        meter_clear(&meter);
        if (!outcome.level)
            output_complain("%s:%" PRIu32 ": %s", entry.file, outcome.problem.line,
                            outcome.problem.cause);
        if (!outcome.level || outcome.answer.verdict == VERDICT_DEAD)
            status = STATUS_NO;
        else if (outcome.answer.verdict == VERDICT_UNKNOWN && status == STATUS_OK)
            status = STATUS_UNKNOWN;
        (options_given(options, OPTION_JSON) ? describe_json : describe_text)(&text, &outcome);
        answer_free(&outcome.answer);
        level_free(outcome.level);
        if (!output_send(&text))
            break;
    }
    text_free(&text);
    collection_free(selection.collection);
    return status;
}
