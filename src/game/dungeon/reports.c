/* Choosing the dungeon's messages. */
#include "game/dungeon/reports.h"

#include "game/dungeon/run_saving.h"
#include "game/dungeon/run_travel.h"

void reports_greet(const Run *run, Outcome *outcome)
{
    if (run_is_practice(run))
        outcome_say(outcome, SAY_PRACTICE_RUN);
    if (run->record.count > 1 || run->record.visits[0].log.length > 0)
        outcome_say(outcome, SAY_RUN_RESUMED);
    else
        outcome_say(outcome, run->record.key.vaults ? SAY_RUN_BEGUN : SAY_RUN_BEGUN_WITHOUT_VAULTS);
}

static void tell_of_bats(const Run *run, Effect effect, Outcome *outcome)
{
    static const Phrase bites[RUN_HEARTS] = {SAY_BITTEN_ONCE, SAY_BITTEN_TWICE, SAY_BITTEN_THRICE};
    if (effect.bites > 0) {
        outcome_say(outcome, bites[effect.bites - 1]);
        outcome_add(outcome, (Message){run->state.hearts == 1 ? SAY_ONE_HEART_LEFT : SAY_HEARTS_NOW,
                                       .numbers = {run->state.hearts}, .continues = true});
    }
    if (effect.events & EVENT_SWATTED)
        outcome_say(outcome, SAY_BAT_SWATTED);
    if (effect.events & EVENT_CRUSHED)
        outcome_say(outcome, SAY_BAT_CRUSHED);
}

static Phrase news_of_stairs(const Run *run, Effect effect)
{
    const Level *level = run->floor.level;
    if (effect.events & EVENT_STAIRS)
        return SAY_DESCENDED;
    if (effect.opened)
        return run_shut_in(run) ? SAY_STAIRS_OPEN_SHUT_IN : SAY_STAIRS_OPENED;
    if (effect.locked)
        return SAY_STAIRS_LOCKED_AGAIN;
    if (!(effect.events & EVENT_STEPPED))
        return SAY_NOTHING;
    if (run->position.player == level->stairs)
        return SAY_STAIRS_STILL_LOCKED;
    return level_has(level, run->position.player, TILE_BARRED) && run->state.bonus_open
               ? SAY_VAULT_ENTERED
               : SAY_NOTHING;
}

void reports_tell(const Run *run, Effect effect, Outcome *outcome)
{
    /* Death has a message of its own, which stays. */
    if (run_over(run))
        return;
    tell_of_bats(run, effect, outcome);
    const Phrase stairs = news_of_stairs(run, effect);
    if (stairs != SAY_NOTHING)
        outcome_add(outcome, (Message){stairs, .numbers = {run->floor.number,
                                                           run->floor.level->crate_count}});
    if (effect.bonus > 0)
        outcome_add(outcome, (Message){SAY_VAULT_PAYS, .numbers = {effect.bonus}});
    if (effect.events & EVENT_GOLD)
        outcome_say(outcome, SAY_GOLD_TAKEN);
    if (effect.events & EVENT_WAITED)
        outcome_say(outcome, SAY_WAITED);
}

static bool is_bat_adjacent(const Run *run)
{
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
        if (run_foresee(run, direction) & EVENT_SWATTED)
            return true;
    return false;
}

void reports_danger(const Run *run, Outcome *outcome)
{
    int64_t bitten = 0;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
        bitten |= run_foresee(run, direction) & EVENT_BITTEN ? 1 << direction : 0;
    const Events waiting = run_foresee(run, MOVE_WAIT);
    if (bitten)
        outcome_add(outcome,
                    (Message){SAY_BITE_IF_STEP, .numbers = {bitten},
                              .parts = {waiting & EVENT_BITTEN ? SAY_OR_WAIT : SAY_NOTHING}});
    else if (waiting & EVENT_BITTEN)
        outcome_say(outcome, SAY_BITE_IF_WAIT);
    else if (is_bat_adjacent(run))
        outcome_say(outcome, SAY_BAT_ADJACENT);
    else
        return;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        if (run_foresee(run, direction) == EVENT_SWATTED) {
            outcome_add(outcome, (Message){SAY_SWAT_ADVISED, .way = direction, .continues = true});
            return;
        }
    }
    if (waiting == EVENT_WAITED)
        outcome_add(outcome, (Message){SAY_WAIT_ADVISED, .continues = true});
}

void reports_status(const Run *run, Outcome *outcome)
{
    const RunScore score = run_score(run);
    outcome_add(outcome,
                (Message){SAY_RUN_STATUS,
                          .numbers = {score.floor, run->state.hearts, run->position.crates_home,
                                      run->floor.level->crate_count, score.gold, score.key.seed,
                                      score.generator},
                          .parts = {score.key.vaults ? SAY_HOME_NOW : SAY_NOTHING}});
}

void reports_summary(const Run *run, size_t place, Outcome *outcome)
{
    const RunScore score = run_score(run);
    const Phrase rank = place == 1                  ? SAY_RANKED_FIRST
                        : place > 1                 ? SAY_RANKED
                        : run_is_practice(run)      ? SAY_PRACTICE_UNRANKED
                        : score.key.first_floor > 1 ? SAY_SKIPPING_UNRANKED
                                                    : SAY_UNRANKED;
    outcome_add(outcome, (Message){SAY_SUMMARY_DEATH, .numbers = {score.floor}});
    outcome_add(outcome,
                (Message){SAY_SUMMARY_COUNTS, .numbers = {score.gold, score.bats, score.turns}});
    outcome_add(outcome, (Message){rank, .numbers = {(int64_t)place}});
}

void reports_best_runs(const SessionContext *context, const Run *run, size_t place,
                       Outcome *outcome)
{
    const bool vaults = run->record.key.vaults;
    const BestRuns best = run_best_load(context->store, vaults);
    outcome->page = vaults ? SAY_BEST_RUNS_TITLE : SAY_BEST_RUNS_TITLE_WITHOUT_VAULTS;
    outcome_say(outcome, best.count == 0 ? SAY_NO_BEST_RUNS : SAY_BEST_RUNS_HEADING);
    for (size_t i = 0; i < best.count; i++) {
        const RunScore *row = &best.runs[i];
        outcome_add(outcome,
                    (Message){SAY_BEST_RUN,
                              .numbers = {(int64_t)i + 1, row->floor, row->gold, row->bats,
                                          row->turns, row->date, row->key.seed, row->generator},
                              .parts = {i + 1 == place ? SAY_THIS_RUN : SAY_NOTHING}});
    }
    session_add_shared_tables(context, outcome);
}

Phrase reports_feature(const Run *run, Square square)
{
    const Level *level = run->floor.level;
    if (dungeon_find_bat(&run->state, square) >= 0)
        return level_has(level, square, TILE_TARGET) ? SAY_BAT_ON_TARGET : SAY_BAT;
    if (dungeon_find_gold(&run->state, square) >= 0)
        return SAY_GOLD;
    if (square == level->stairs)
        return run_stairs_open(run) ? SAY_OPEN_STAIRS : SAY_LOCKED_STAIRS;
    return level_has(level, square, TILE_BARRED) ? SAY_DOORWAY : SAY_NOTHING;
}
