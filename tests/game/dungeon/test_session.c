/* The dungeon, through the session. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "game/dungeon/dungeon_kind.h"
#include "game/dungeon/dungeon_session.h"
#include "game/dungeon/travel.h"
#include "generate/floor.h"
#include "support/sitting.h"

static Sitting *descend(uint32_t seed, bool vaults, const Sitting *beside)
{
    const RunKey key = {seed, 1, .vaults = vaults};
    return sitting_open(
        &(SittingSetup){.opening = {.run_kind = &dungeon_kind, .run_key = &key}, .beside = beside});
}

static const DungeonRun *run_of(const Sitting *sitting)
{
    return dungeon_run_of(sitting->application.session);
}

/* Walks for the stairs up to the brink of a bite, and returns the letter of the move that takes it.
 */
static char walk_to_a_bite(Sitting *sitting)
{
    for (;;) {
        Text route = {0};
        Move move = MOVE_UP;
        assert_true(dungeon_run_route(run_of(sitting), GOAL_STAIRS, &route) &&
                    move_from_letter(*route.bytes, &move));
        text_free(&route);
        if (dungeon_run_foresee(run_of(sitting), move) & EVENT_BITTEN)
            return move_letter(move, false);
        sitting_say(sitting, (char[]){move_letter(move, false), '\0'});
    }
}

/* Plays the first floor's proof until something is said, or to its end. Returns what is left. */
static const char *play_until(Sitting *sitting, const char *proof, const char *words)
{
    while (*proof && !strstr(sitting_say(sitting, (char[]){*proof++, '\0'}), words))
        continue;
    assert_contains(sitting->said.bytes, words);
    return proof;
}

static char *proof_of(uint32_t seed)
{
    FloorReport report;
    DungeonFloor floor = floor_generate(seed, 1, true, &report);
    floor_free(&floor);
    return report.proof;
}

TEST(a_solved_vault_pays_and_opens_the_stairs)
{
    Sitting *sitting = descend(7, true, NULL);
    char *proof = proof_of(7);
    assert_says(sitting, "wait", "Waiting costs 1 gold, and you have none.");
    const char *rest = play_until(sitting, proof, "The stairs open!\nThe vault pays 2 gold.");
    assert_says(sitting, "check", "Solvable: the stairs are open");
    play_until(sitting, rest, "You go down to floor 2.");
    assert_says(sitting, "undo", "nothing to undo on this floor");
    free(proof);
    sitting_close(sitting);
}

TEST(the_doorway_says_why_it_stops_a_crate)
{
    Sitting *sitting = descend(38, true, NULL);
    assert_says(sitting, "paste rrrrrrurrrrrurrdl;l", "Crates cannot leave the vault.");
    sitting_close(sitting);
}

TEST(questions_and_hints_work_in_the_vault)
{
    Sitting *sitting = descend(7, true, NULL);
    assert_says(sitting, "check", "Solvable");
    assert_says(sitting, "paste uuurrrrrrrrrrrrrrrurrruuurrrdll;check", "Not solvable");
    assert_says(sitting, "back", "push 2 lost the level");
    assert_says(sitting, "solution", "No solution is played");
    assert_says(sitting, "hint", "Hint: ");
    assert_says(sitting, "confirm", "Pushes ");
    assert_false(run_of(sitting)->state.bonus_open);
    sitting_close(sitting);
}

TEST(death_brings_a_summary_a_place_and_the_next_seed)
{
    Sitting *sitting = descend(1, false, NULL);
    const char bite[] = {walk_to_a_bite(sitting), '\0'};
    assert_contains(sitting->said.bytes, "A bat bites if you step ");
    assert_says(sitting, bite, "A bat bites you! Hearts 2.");
    assert_says(sitting, "undo;redo;undo;redo", "The bats got you on floor 3.");
    assert_contains(sitting->said.bytes, "Your best run yet!");
    sitting_say(sitting, "undo");
    assert_int_equal(run_of(sitting)->state.hearts, 0);
    assert_says(sitting, "best-runs", "this run");
    assert_says(sitting, "restart", "Hearts 3. Gold 0. Seed 2 ");
    sitting_close(sitting);
}

TEST(an_adjacent_bat_is_pointed_out_with_or_without_gold)
{
    Sitting *sitting = descend(1, false, NULL);
    sitting_say(sitting, (char[]){walk_to_a_bite(sitting), '\0'});
    assert_says(sitting, "look", "to swat it.");
    dungeon_run_of(sitting->application.session)->state.purse = 0;
    assert_says(sitting, "look", "to swat it.");
    sitting_close(sitting);
}

TEST(a_window_that_is_behind_catches_up_and_says_so)
{
    Sitting *behind = descend(7, true, NULL), *ahead = descend(7, true, behind);
    char *proof = proof_of(7);
    play_until(ahead, proof, "You go down to floor 2.");
    assert_says(behind, "u", "Caught up: another window had taken this run further.");
    assert_int_equal(run_of(behind)->floor.number, 2);
    assert_int_equal(run_of(behind)->position.moves, 0);
    free(proof);
    sitting_close(ahead);
    sitting_close(behind);
}

TEST(a_run_that_died_elsewhere_stays_dead)
{
    Sitting *behind = descend(1, false, NULL), *ahead = descend(1, false, behind);
    sitting_say(ahead, (char[]){walk_to_a_bite(ahead), '\0'});
    assert_says(ahead, "undo;redo;undo;redo", "The run is over");
    assert_says(behind, "u", "this run has ended in another window");
    assert_true(dungeon_run_over(run_of(behind)));
    sitting_close(ahead);
    sitting_close(behind);
}

TEST(travel_and_paste_are_turns)
{
    Sitting *sitting = descend(2, false, NULL);
    assert_says(sitting, "to-vault", "This dungeon has no vaults.");
    assert_says(sitting, "paste left?", "Not moves");
    assert_says(sitting, "paste dddl;to-gold", "You pick up gold.");
    assert_says(sitting, "restart;look", "Gold 0.");
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solved_vault_pays_and_opens_the_stairs),
        cmocka_unit_test(the_doorway_says_why_it_stops_a_crate),
        cmocka_unit_test(questions_and_hints_work_in_the_vault),
        cmocka_unit_test(death_brings_a_summary_a_place_and_the_next_seed),
        cmocka_unit_test(an_adjacent_bat_is_pointed_out_with_or_without_gold),
        cmocka_unit_test(a_window_that_is_behind_catches_up_and_says_so),
        cmocka_unit_test(a_run_that_died_elsewhere_stays_dead),
        cmocka_unit_test(travel_and_paste_are_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
