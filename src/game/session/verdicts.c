/* The solver's answers, as messages. */
#include "game/session/verdicts.h"

static void say_dead(const Answer *answer, const AnalysisSetup *setup, Viewpoint viewpoint,
                     Outcome *outcome)
{
    Message message = {SAY_NOT_SOLVABLE, .texts = {answer_reason(answer)}};
    for (int32_t i = 0; i < answer->culprit_count; i++)
        viewpoint_list(viewpoint, answer->culprits[i], &message);
    if (message.place_count > 0)
        message.parts[0] = SAY_NAMED_PLACES;
    outcome_add(outcome, setup->oracle ? (Message){.phrase = SAY_NOT_SOLVABLE_BACKWARD} : message);
    Message stake = {.phrase = answer->stake == STAKE_TARGETS ? SAY_TARGETS_AT_STAKE
                                                              : SAY_REGION_AT_STAKE,
                     .numbers = {answer->stake_count},
                     .continues = true};
    for (int32_t i = 0; i < answer->stake_count; i++)
        viewpoint_list(viewpoint, answer->stake_squares[i], &stake);
    if (stake.place_count > 0)
        outcome_add(outcome, stake);
    const bool pushed = history_position(setup->history)->pushes > 0;
    outcome_say(outcome, pushed ? SAY_BACK_OFFERED : SAY_DEAD_FROM_THE_START);
}

static void say_unknown(const Finding *finding, const AnalysisSetup *setup, Outcome *outcome)
{
    static const Phrase asking[] = {[QUESTION_CHECK] = SAY_CHECK_KEY,
                                    [QUESTION_HINT] = SAY_HINT_KEY,
                                    [QUESTION_SOLUTION] = SAY_SOLUTION_KEY,
                                    [QUESTION_BACK] = SAY_BACK_KEY};
    const Phrase phrase = finding->turned_away                    ? SAY_UNKNOWN_BUSY
                          : finding->answer.limit == LIMIT_MEMORY ? SAY_UNKNOWN_MEMORY
                                                                  : SAY_UNKNOWN_TIME;
    outcome_add(outcome,
                (Message){phrase,
                          .numbers = {(int64_t)(finding->answer.seconds * 1000),
                                      policy_limit(setup->policy, setup->budget).memory_mib},
                          .parts = {asking[finding->question]}});
}

static void say_back(const Finding *finding, const AnalysisSetup *setup, Viewpoint viewpoint,
                     Outcome *outcome)
{
    const int32_t solvable = finding->last_solvable, dead = finding->first_dead;
    Message message = {.numbers = {solvable + 1, dead}};
    if (finding->answer.verdict == VERDICT_SOLVABLE) {
        message.phrase = SAY_BACK_NOT_NEEDED;
    } else if (dead == 0) {
        message.phrase = SAY_BACK_NO_SOLUTION;
    } else if (dead == solvable + 1) {
        const Move fatal = history_move(setup->history, finding->back_to);
        message.phrase = setup->oracle ? SAY_BACK_BEFORE_PULL : SAY_BACK_BEFORE_PUSH;
        message.way = viewpoint_way(viewpoint, move_direction(fatal));
    } else if (solvable >= 0) {
        message.phrase = dead > 0 ? SAY_BACK_BEFORE_PUSHES : SAY_BACK_BEFORE_DOUBT;
    } else if (dead > 0) {
        message.phrase = SAY_BACK_NOT_FAR_ENOUGH;
    } else {
        say_unknown(finding, setup, outcome);
        return;
    }
    outcome_add(outcome, message);
}

void verdicts_say(const Finding *finding, const AnalysisSetup *setup, Viewpoint viewpoint,
                  Outcome *outcome)
{
    if (finding->question == QUESTION_LIVE)
        return;
    if (finding->question == QUESTION_BACK)
        say_back(finding, setup, viewpoint, outcome);
    else if (finding->answer.verdict == VERDICT_DEAD)
        say_dead(&finding->answer, setup, viewpoint, outcome);
    else if (finding->answer.verdict == VERDICT_UNKNOWN)
        say_unknown(finding, setup, outcome);
    else if (finding->question == QUESTION_CHECK)
        outcome_say(outcome, setup->oracle ? SAY_SOLVABLE_BACKWARD : SAY_SOLVABLE);
}

void verdicts_say_hint(const Trip *trip, Viewpoint viewpoint, Outcome *outcome)
{
    const bool home = level_has(viewpoint.level, trip->destination, TILE_TARGET);
    const Phrase phrase = trip->crate == trip->destination ? SAY_HINT_ROUND_TRIP
                          : trip->moves.length == 1        ? SAY_HINT_PUSH
                                                           : SAY_HINT_TRIP;
    outcome_add(outcome, (Message){phrase,
                                   .places = {viewpoint_place(viewpoint, trip->crate),
                                              viewpoint_place(viewpoint, trip->destination)},
                                   .way = viewpoint_way(viewpoint, trip->first_push),
                                   .parts = {home ? SAY_THE_TARGET_AT : SAY_NOTHING}});
}
