/* The rules of a run: bats, waiting, the vault, undo and travel. */
#include "support/crawl.h"

#include "game/dungeon/travel.h"
#include "game/session/route.h"

static void check(const char *before, const char *orders, const char *after, int32_t hearts,
                  int32_t purse)
{
    DungeonRun *run = crawl_start(before);
    crawl_give(run, orders);
    assert_crawl(run, after, hearts, purse);
    dungeon_run_free(run);
}

TEST(a_bat_in_sight_closes_by_column_then_by_row)
{
    check("@....|...b.|....>", "r", ".@...|..b..|....>", 3, 0);
    check("@....|..#b.|....>", "r", ".@.b.|..#..|....>", 3, 0);
    check("@.#b>", "r", ".@#b>", 3, 0);
}

TEST(a_bat_bites_from_beside_and_is_swatted_from_beside)
{
    check("@.b>", "r", ".@b>", 2, 0);
    check("@.b>", "rr", ".@.>", 2, 0);
    check("@..b>", "rr", ".@..>", 3, 0);
}

TEST(rock_costs_no_turn)
{
    check("#@b>", "lud", "#@b>", 3, 0);
}

TEST(waiting_costs_gold_and_turns_the_parity)
{
    check("@..b>", ".", "@..b>", 3, 0);
    check("@g..b>", "r.r", ".@...>", 3, 0);
    check("@g..b>", "rr", "..@b.>", 2, 1);
}

TEST(crates_are_rock_to_bats_and_crush_them)
{
    check("@.$bx=", "r", ".@$bx=", 3, 0);
    check("@.$bx=", "rr", "..@$x=", 3, 0);
}

TEST(crates_cannot_leave_the_vault)
{
    check("x@$+=", "r", "x@$.=", 3, 0);
}

TEST(the_stairs_work_only_while_every_crate_is_home)
{
    check("=@$x.", "l", "@.$x.", 3, 0);
    check("=@$x.", "rr", "=..@$", 3, 1);

    DungeonRun *run = crawl_start("=@$x.");
    assert_true(crawl_give(run, "r").opened);
    assert_true(crawl_give(run, "ll").events & EVENT_STAIRS);
    assert_int_equal(run->floor.number, 2);
    assert_int_equal(run->state.purse, 1);
    assert_false(crawl_give(run, "z").obeyed);
    dungeon_run_free(run);
}

TEST(the_bonus_is_paid_once_and_only_unaided)
{
    check("=@.$x", "rr", ">..@*", 3, 1);
    check("=@.$x", "rzrr", ">..@*", 3, 1);
    check("=@.$x", "rrlz", ">..@*", 3, 1);
    check("=@.$x", "?rr", ">..@*", 3, 0);
    check("=@.$x", "rrzr", ">..@*", 3, 0);
    check("=@.$x", "rrzy", ">..@*", 3, 0);
    check("=@$.x", "rRrr", ">..@*", 3, 0);
    check("=@$x..|......", "rrdrrul", ">..*@.|......", 3, 1);
}

TEST(undo_restores_everything_but_hearts)
{
    check("@gb>", "r", ".@b>", 2, 1);
    check("@gb>", "rrzz", "@gb>", 2, 0);
    check("@gb>", "rrR", "@gb>", 2, 0);
    check("@$..x=", "rrlZ", ".@$.x=", 3, 0);
}

TEST(undo_restores_the_random_stream)
{
    DungeonRun *run = dungeon_run_new((RunKey){.seed = 3, .first_floor = 4});
    crawl_give(run, "lrlrud");
    const DungeonState first = run->state;
    assert_int_not_equal(first.random.state, run->floor.start.random.state);
    crawl_give(run, "zzzzzzlrlrud");
    assert_memory_equal(&run->state, &first, sizeof first);
    dungeon_run_free(run);
}

TEST(redo_is_a_turn_and_is_bitten_again)
{
    check("@gb>", "rzy", ".@b>", 1, 1);
    check("@...>", "rrzzyyy", "..@.>", 3, 0);
    check(".@..>", "rzly", "@...>", 3, 0);
}

TEST(one_undo_or_redo_takes_a_restart_back)
{
    check("@gb.>", "rrrRz", "..@.>", 2, 1);
    check("@gb.>", "rrrRy", "..@.>", 2, 1);
    check("@....>", "rrrzRyy", "...@.>", 3, 0);
}

TEST(death_is_final)
{
    DungeonRun *run = crawl_start("@.b>");
    assert_true(crawl_give(run, "rzyzy").events & EVENT_DIED);
    for (DungeonCommand order = 0; order <= DUNGEON_QUESTION; order++)
        assert_false(dungeon_run_do(run, order).obeyed);
    assert_crawl(run, ".@b>", 0, 0);
    dungeon_run_free(run);
}

TEST(hearts_never_go_below_none)
{
    DungeonRun *run = crawl_start("#.b.>|#@.b.|#.b..");
    assert_int_equal(crawl_give(run, "r").bites, 3);
    dungeon_run_free(run);
    check("#.b>|#@.b", "rzy", "#.b>|#.@b", 0, 0);
}

static void check_travel(const char *before, Goal goal, const char *after, bool stopped)
{
    DungeonRun *run = crawl_start(before);
    Text route = {0};
    assert_true(dungeon_run_route(run, goal, &route));
    assert_int_equal(dungeon_run_travel(run, text_string(&route)).stopped, stopped);
    assert_crawl(run, after, 3, run->state.purse);
    text_free(&route);
    dungeon_run_free(run);
}

TEST(travel_finds_the_vault_and_the_nearest_gold)
{
    check_travel("@=.+.$x", GOAL_VAULT, ".=.@.$x", false);
    check_travel("g..@.g>", GOAL_GOLD, "g....@>", false);
}

TEST(travel_goes_round_open_stairs)
{
    check_travel("@>g|...", GOAL_GOLD, ".>@|...", false);
    DungeonRun *run = crawl_start("@..>.");
    Text route = {0};
    route_straight(run->floor.level, &run->position, MOVE_RIGHT, &route);
    assert_string_equal(route.bytes, "rr");
    text_free(&route);
    dungeon_run_free(run);
}

TEST(travel_stops_for_a_bat_that_can_get_there)
{
    check_travel("@....bg>", GOAL_GOLD, ".@..b.g>", true);
    check_travel("@.bg>", GOAL_GOLD, "@.bg>", true);
    check_travel("@..g>|#####|##b##", GOAL_GOLD, "...@>|#####|##b##", false);
}

TEST(a_solved_vault_can_shut_the_hero_in)
{
    DungeonRun *run = crawl_start("=+x$@");
    crawl_give(run, "l");
    assert_true(dungeon_run_stairs_open(run) && dungeon_run_shut_in(run));
    dungeon_run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bat_in_sight_closes_by_column_then_by_row),
        cmocka_unit_test(a_bat_bites_from_beside_and_is_swatted_from_beside),
        cmocka_unit_test(rock_costs_no_turn),
        cmocka_unit_test(waiting_costs_gold_and_turns_the_parity),
        cmocka_unit_test(crates_are_rock_to_bats_and_crush_them),
        cmocka_unit_test(crates_cannot_leave_the_vault),
        cmocka_unit_test(the_stairs_work_only_while_every_crate_is_home),
        cmocka_unit_test(the_bonus_is_paid_once_and_only_unaided),
        cmocka_unit_test(undo_restores_everything_but_hearts),
        cmocka_unit_test(undo_restores_the_random_stream),
        cmocka_unit_test(redo_is_a_turn_and_is_bitten_again),
        cmocka_unit_test(one_undo_or_redo_takes_a_restart_back),
        cmocka_unit_test(death_is_final),
        cmocka_unit_test(hearts_never_go_below_none),
        cmocka_unit_test(travel_finds_the_vault_and_the_nearest_gold),
        cmocka_unit_test(travel_goes_round_open_stairs),
        cmocka_unit_test(travel_stops_for_a_bat_that_can_get_there),
        cmocka_unit_test(a_solved_vault_can_shut_the_hero_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
