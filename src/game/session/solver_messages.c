/* The solver's answers, as messages. */
#include "game/session/solver_messages.h"

#include "rules/stride.h"

static Places places_of(const Square *squares, int32_t count, Viewpoint viewpoint)
{
    Places places = {0};
    for (int32_t i = 0; i < count; i++)
        places_add(&places, viewpoint_place(viewpoint, squares[i]));
    return places;
}

Message solver_say_dead(const Answer *answer, Viewpoint viewpoint)
{
    const Places culprits = places_of(answer->culprits, answer->culprit_count, viewpoint);
    return SAY_NOT_SOLVABLE(answer_reason(answer),
                            message_if(culprits.count > 0, SAY_NAMED_PLACES(culprits)));
}

Message solver_say_unknown(const Answer *answer, bool turned_away, Budget budget, Command again)
{
    if (turned_away)
        return SAY_UNKNOWN_BUSY(again);
    const Message intact = message_if(
        answer->has_way_back, answer->way_back_to > 0 ? SAY_INTACT_SINCE(answer->way_back_to)
                                                      : message_of(SAY_INTACT_SINCE_THE_START));
    return answer->limit == LIMIT_MEMORY
               ? SAY_UNKNOWN_MEMORY(budget.memory_mib, intact, again)
               : SAY_UNKNOWN_TIME((int64_t)(answer->seconds * 1000), intact, again);
}

static void say_dead(const Answer *answer, const SolverJobSetup *setup, Viewpoint viewpoint,
                     Outcome *outcome)
{
    outcome_say(outcome, setup->play == PLAY_REVERSE ? message_of(SAY_NOT_SOLVABLE_BACKWARD)
                                                     : solver_say_dead(answer, viewpoint));
    const Places stake = places_of(answer->stake_squares, answer->stake_count, viewpoint);
    if (stake.count > 0)
        outcome_say(outcome, message_continuing(answer->stake == STAKE_TARGETS
                                                    ? SAY_TARGETS_AT_STAKE(stake.count, stake)
                                                    : SAY_REGION_AT_STAKE(stake)));
    const bool pushed = history_position(setup->history)->pushes > 0;
    outcome_say(outcome, pushed ? SAY_BACK_OFFERED : SAY_DEAD_FROM_THE_START);
}

static Message say_unknown(const Reply *reply, const SolverJobSetup *setup)
{
    static const Command asking[] = {[QUESTION_CHECK] = COMMAND_CHECK,
                                     [QUESTION_HINT] = COMMAND_HINT,
                                     [QUESTION_SOLUTION] = COMMAND_SOLUTION,
                                     [QUESTION_BACK] = COMMAND_BACK,
                                     [QUESTION_REVIEW] = COMMAND_REVIEW};
    return solver_say_unknown(&reply->answer, reply->turned_away,
                              policy_limit(setup->policy, setup->budget), asking[reply->question]);
}

static Message say_back(const Reply *reply, const SolverJobSetup *setup, Viewpoint viewpoint)
{
    const int32_t solvable = reply->last_solvable, dead = reply->first_dead;
    if (reply->answer.verdict == VERDICT_SOLVABLE)
        return message_of(SAY_BACK_NOT_NEEDED);
    if (dead == 0)
        return message_of(SAY_BACK_NO_SOLUTION);
    if (dead == solvable + 1) {
        const Move fatal =
            viewpoint_way(viewpoint, move_direction(history_move(setup->history, reply->back_to)));
        return setup->play == PLAY_REVERSE ? SAY_BACK_BEFORE_PULL(dead, fatal)
                                           : SAY_BACK_BEFORE_PUSH(dead, fatal);
    }
    if (solvable >= 0)
        return dead > 0 ? SAY_BACK_BEFORE_PUSHES(solvable + 1, dead)
                        : SAY_BACK_BEFORE_DOUBT(solvable + 1);
    return dead > 0 ? SAY_BACK_NOT_FAR_ENOUGH(dead) : say_unknown(reply, setup);
}

static void say_review(const Reply *reply, const SolverJobSetup *setup, Viewpoint viewpoint,
                       Outcome *outcome)
{
    const History *history = setup->history;
    const int32_t solvable = reply->last_solvable, dead = reply->first_dead;
    const bool exact = dead == solvable + 1;
    if (reply->answer.verdict == VERDICT_SOLVABLE) {
        outcome_say(outcome, SAY_REVIEW_SOLVABLE);
        return;
    }
    if (dead == 0)
        outcome_say(outcome, SAY_BACK_NO_SOLUTION);
    else if (exact)
        outcome_say(
            outcome,
            SAY_LOST_AT(
                reply->lost_at, setup->play == PLAY_REVERSE ? SAY_PULL : SAY_PUSH, dead,
                viewpoint_place(viewpoint, stride_crate(history, reply->back_to)),
                viewpoint_way(viewpoint, move_direction(history_move(history, reply->back_to)))));
    else
        outcome_say(outcome, dead > 0 ? SAY_LOST_BY(reply->lost_at) : say_unknown(reply, setup));
    if (!exact && solvable >= 0)
        outcome_say(outcome, message_continuing(SAY_SOLVABLE_UP_TO(reply->back_to)));
}

void solver_say_reply(const Reply *reply, const SolverJobSetup *setup, Viewpoint viewpoint,
                      Outcome *outcome)
{
    if (reply->question == QUESTION_LIVE)
        return;
    if (reply->question == QUESTION_BACK)
        outcome_say(outcome, say_back(reply, setup, viewpoint));
    else if (reply->question == QUESTION_REVIEW)
        say_review(reply, setup, viewpoint, outcome);
    else if (reply->answer.verdict == VERDICT_DEAD)
        say_dead(&reply->answer, setup, viewpoint, outcome);
    else if (reply->answer.verdict == VERDICT_UNKNOWN)
        outcome_say(outcome, say_unknown(reply, setup));
    else if (reply->question == QUESTION_CHECK)
        outcome_say(outcome, setup->play == PLAY_REVERSE ? SAY_SOLVABLE_BACKWARD : SAY_SOLVABLE);
}

void solver_say_hint(const Trip *trip, Viewpoint viewpoint, Outcome *outcome)
{
    const Place from = viewpoint_place(viewpoint, trip->crate);
    const Place to = viewpoint_place(viewpoint, trip->destination);
    const Move way = viewpoint_way(viewpoint, trip->first_push);
    const Phrase what = level_has(viewpoint.level, trip->destination, TILE_TARGET)
                            ? SAY_THE_TARGET_AT
                            : SAY_NOTHING;
    outcome_say(outcome, trip->crate == trip->destination ? SAY_HINT_ROUND_TRIP(from, way)
                         : trip->moves.length == 1        ? SAY_HINT_PUSH(from, way, what, to)
                                                          : SAY_HINT_TRIP(from, what, to, way));
}
