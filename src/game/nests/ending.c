/* Choosing the messages about a run's result. */
#include "game/nests/ending.h"

#include "game/nests/nests_messages.h"

Message ending_fate(const NestsRun *run)
{
    const int32_t floor = run->floor->number;
    if (run->state.supplies.hearts > 0)
        return run->phase == NESTS_WON ? message_of(SAY_FATE_WON) : SAY_FATE_GAVE_UP(floor);
    const Nest *killer = nests_say_attacker(&run->state);
    if (!killer)
        return SAY_FATE_DARK(floor);
    return killer->deed == DEED_BIT ? SAY_FATE_BITTEN(nests_say_monster(killer->kind), floor)
                                    : SAY_FATE_GORED(floor);
}

void ending_summary(const NestsRun *run, size_t place, Outcome *outcome)
{
    const NestsResult result = nests_run_result(run);
    const Phrase rank = place == 1               ? SAY_RANKED_FIRST
                        : result.key.attempt > 1 ? SAY_PRACTICE_UNRANKED
                                                 : SAY_UNRANKED;
    outcome_say(outcome, SAY_END_COUNTS(result.turns, result.wounds, result.hints));
    outcome_say(outcome, SAY_END_SCORE(result.score));
    outcome_say(outcome, place > 1 ? SAY_RANKED(place) : message_of(rank));
}

void ending_share_line(const NestsRun *run, Text *line)
{
    const NestsResult result = nests_run_result(run);
    char stairs[NESTS_FLOORS] = "none";
    for (int32_t i = 1; i < run->record.floor_count; i++) {
        stairs[i - 1] = run->record.floors[i].stair == STAIR_LOUD ? 'L' : 'q';
        stairs[i] = '\0';
    }
    const Message message = SAY_SHARED_LINE(
        result.key.daily ? SAY_SHARED_DAILY(result.key.seed) : SAY_SHARED_SEED(result.key.seed),
        result.key.attempt > 1 ? SAY_SHARED_PRACTICE : SAY_NOTHING,
        result.won            ? message_of(SAY_SHARED_WIN)
        : nests_run_over(run) ? SAY_SHARED_DEATH(result.floor)
                              : SAY_SHARED_UNFINISHED(result.floor),
        result.score, stairs, result.wounds, result.hints);
    words_add(line, message, NULL);
}

void ending_best_runs(const SessionContext *context, size_t place, Outcome *outcome)
{
    const NestsBest best = nests_best_load(context->store);
    outcome->page = SAY_BEST_NESTS_TITLE;
    outcome_say(outcome, best.count == 0 ? SAY_NO_BEST_RUNS : SAY_BEST_NESTS_HEADING);
    for (size_t i = 0; i < best.count; i++) {
        const NestsResult *row = &best.runs[i];
        outcome_say(
            outcome,
            SAY_BEST_NESTS_RUN(
                i + 1, row->won ? message_of(SAY_BEST_NESTS_WON) : SAY_BEST_NESTS_FLOOR(row->floor),
                row->score, row->turns, row->wounds, row->hints, row->date,
                SAY_BEST_NESTS_SEED(row->key.seed,
                                    row->key.daily ? SAY_BEST_NESTS_DAILY : SAY_NOTHING),
                i + 1 == place ? SAY_THIS_RUN : SAY_NOTHING));
    }
    session_add_shared_tables(context, outcome);
}
