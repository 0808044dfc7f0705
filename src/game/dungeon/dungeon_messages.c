/* Choosing the dungeon's messages. */
#include "game/dungeon/dungeon_messages.h"

#include "game/dungeon/travel.h"

void dungeon_say_greet(const DungeonRun *run, Outcome *outcome)
{
    if (dungeon_run_result(run).practice)
        outcome_say(outcome, SAY_PRACTICE_RUN);
    if (run->record.count > 1 || run->record.visits[0].log.length > 0)
        outcome_say(outcome, SAY_RUN_RESUMED);
    else
        outcome_say(outcome, run->record.key.vaults ? SAY_RUN_BEGUN : SAY_RUN_BEGUN_WITHOUT_VAULTS);
}

static void tell_of_bats(const DungeonRun *run, DungeonEffect effect, Outcome *outcome)
{
    static const Phrase bites[DUNGEON_HEARTS] = {SAY_BITTEN_ONCE, SAY_BITTEN_TWICE,
                                                 SAY_BITTEN_THRICE};
    if (effect.bites > 0) {
        outcome_say(outcome, bites[effect.bites - 1]);
        outcome_say(outcome,
                    message_continuing(run->state.hearts == 1 ? message_of(SAY_ONE_HEART_LEFT)
                                                              : SAY_HEARTS_NOW(run->state.hearts)));
    }
    if (effect.events & EVENT_SWATTED)
        outcome_say(outcome, SAY_BAT_SWATTED);
    if (effect.events & EVENT_CRUSHED)
        outcome_say(outcome, SAY_BAT_CRUSHED);
}

static Message news_of_stairs(const DungeonRun *run, DungeonEffect effect)
{
    const Level *level = run->floor.level;
    if (effect.events & EVENT_STAIRS)
        return SAY_DESCENDED(run->floor.number);
    if (effect.opened)
        return message_of(dungeon_run_shut_in(run) ? SAY_STAIRS_OPEN_SHUT_IN : SAY_STAIRS_OPENED);
    if (effect.locked || !(effect.events & EVENT_STEPPED))
        return message_if(effect.locked, SAY_STAIRS_LOCKED_AGAIN);
    if (run->position.player == level->stairs)
        return message_of(SAY_STAIRS_STILL_LOCKED);
    return message_if(level_has(level, run->position.player, TILE_BARRED) && run->state.bonus_open,
                      SAY_VAULT_ENTERED(level->crate_count));
}

void dungeon_say_tell(const DungeonRun *run, DungeonEffect effect, Outcome *outcome)
{
    /* Death has a message of its own, which stays. */
    if (dungeon_run_over(run))
        return;
    tell_of_bats(run, effect, outcome);
    const Message stairs = news_of_stairs(run, effect);
    if (stairs.phrase != SAY_NOTHING)
        outcome_say(outcome, stairs);
    if (effect.bonus > 0)
        outcome_say(outcome, SAY_VAULT_PAYS(effect.bonus));
    if (effect.events & EVENT_GOLD)
        outcome_say(outcome, SAY_GOLD_TAKEN);
    if (effect.events & EVENT_WAITED)
        outcome_say(outcome, SAY_WAITED);
}

static bool is_bat_adjacent(const DungeonRun *run)
{
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
        if (dungeon_run_foresee(run, direction) & EVENT_SWATTED)
            return true;
    return false;
}

void dungeon_say_danger(const DungeonRun *run, Messages *said)
{
    int64_t bitten = 0;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
        bitten |= dungeon_run_foresee(run, direction) & EVENT_BITTEN ? 1 << direction : 0;
    const Events waiting = dungeon_run_foresee(run, MOVE_WAIT);
    if (bitten)
        messages_say(said,
                     SAY_BITE_IF_STEP(bitten, waiting & EVENT_BITTEN ? SAY_OR_WAIT : SAY_NOTHING));
    else if (waiting & EVENT_BITTEN)
        messages_say(said, SAY_BITE_IF_WAIT);
    else if (is_bat_adjacent(run))
        messages_say(said, SAY_BAT_ADJACENT);
    else
        return;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        if (dungeon_run_foresee(run, direction) == EVENT_SWATTED) {
            messages_say(said, message_continuing(SAY_SWAT_ADVISED(direction)));
            return;
        }
    }
    if (waiting == EVENT_WAITED)
        messages_say(said, message_continuing(SAY_WAIT_ADVISED));
}

void dungeon_say_status(const DungeonRun *run, Outcome *outcome)
{
    const RunResult score = dungeon_run_result(run);
    outcome_say(outcome, SAY_RUN_STATUS(score.floor, run->state.hearts, score.gold,
                                        message_if(score.key.vaults,
                                                   SAY_HOME_NOW(run->position.crates_home,
                                                                run->floor.level->crate_count)),
                                        score.key.seed, score.generator));
}

void dungeon_say_summary(const RunSession *session, Messages *said)
{
    const RunResult result = run_result(session->run);
    messages_say(said, SAY_SUMMARY_DEATH(result.floor));
    messages_say(said, SAY_SUMMARY_COUNTS(result.gold, result.bats, result.turns));
    messages_say(said, run_session_rank(session));
}

Phrase dungeon_say_best_title(RunKey key)
{
    return key.vaults ? SAY_BEST_RUNS_TITLE : SAY_BEST_RUNS_TITLE_WITHOUT_VAULTS;
}

Phrase dungeon_say_best_heading(RunKey key)
{
    (void)key;
    return SAY_BEST_RUNS_HEADING;
}

void dungeon_say_best_run(size_t place, const RunResult *result, Phrase mark, Messages *said)
{
    messages_say(said, SAY_BEST_RUN(place, result->floor, result->gold, result->bats, result->turns,
                                    result->date, result->key.seed, result->generator, mark));
}
