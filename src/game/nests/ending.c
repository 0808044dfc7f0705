/* Choosing the messages about a run's result. */
#include "game/nests/ending.h"

#include "game/nests/news.h"

Message ending_fate(const NestsRun *run)
{
    Message fate = {SAY_FATE_DARK, .numbers = {run->floor->number}};
    if (run->state.supplies.hearts > 0) {
        fate.phrase = run->phase == NESTS_WON ? SAY_FATE_WON : SAY_FATE_GAVE_UP;
        return fate;
    }
    for (const Nest *nest = run->state.nests; nest < run->state.nests + MAX_NESTS; nest++) {
        if (nest->deed == DEED_BIT || nest->deed == DEED_GORED) {
            fate.phrase = nest->deed == DEED_BIT ? SAY_FATE_BITTEN : SAY_FATE_GORED;
            fate.parts[0] = news_monster((MonsterKind)nest->kind);
        }
    }
    return fate;
}

void ending_summary(const NestsRun *run, size_t place, Outcome *outcome)
{
    const NestsResult result = nests_run_result(run);
    const Phrase rank = place == 1               ? SAY_RANKED_FIRST
                        : place > 1              ? SAY_RANKED
                        : result.key.attempt > 1 ? SAY_PRACTICE_UNRANKED
                                                 : SAY_UNRANKED;
    outcome_add(outcome,
                (Message){SAY_END_COUNTS, .numbers = {result.turns, result.wounds, result.hints}});
    outcome_add(outcome, (Message){SAY_END_SCORE, .numbers = {result.score}});
    outcome_add(outcome, (Message){rank, .numbers = {(int64_t)place}});
}

void ending_share_line(const NestsRun *run, Text *line)
{
    const NestsResult result = nests_run_result(run);
    char stairs[NESTS_FLOORS] = "none";
    for (int32_t i = 1; i < run->record.floor_count; i++) {
        stairs[i - 1] = run->record.floors[i].stair == STAIR_LOUD ? 'L' : 'q';
        stairs[i] = '\0';
    }
    const Message message = {
        SAY_SHARED_LINE,
        .numbers = {result.key.seed, result.floor, result.score, result.wounds, result.hints},
        .parts = {result.key.daily ? SAY_SHARED_DAILY : SAY_SHARED_SEED,
                  result.key.attempt > 1 ? SAY_SHARED_PRACTICE : SAY_NOTHING,
                  result.won            ? SAY_SHARED_WIN
                  : nests_run_over(run) ? SAY_SHARED_DEATH
                                        : SAY_SHARED_UNFINISHED},
        .texts = {stairs},
    };
    words_add(line, &message, &(Wording){0}); /* the line names no key */
}

void ending_best_runs(const SessionContext *context, size_t place, Outcome *outcome)
{
    const NestsBest best = nests_best_load(context->store);
    outcome->page = SAY_BEST_NESTS_TITLE;
    outcome_say(outcome, best.count == 0 ? SAY_NO_BEST_RUNS : SAY_BEST_NESTS_HEADING);
    for (size_t i = 0; i < best.count; i++) {
        const NestsResult *row = &best.runs[i];
        outcome_add(outcome,
                    (Message){SAY_BEST_NESTS_RUN,
                              .numbers = {(int64_t)i + 1, row->floor, row->score, row->turns,
                                          row->wounds, row->hints, row->date, row->key.seed},
                              .parts = {row->won ? SAY_BEST_NESTS_WON : SAY_BEST_NESTS_FLOOR,
                                        row->key.daily ? SAY_BEST_NESTS_DAILY : SAY_NOTHING,
                                        i + 1 == place ? SAY_THIS_RUN : SAY_NOTHING}});
    }
    session_add_shared_tables(context, outcome);
}
