/* The rules of nests: monsters, nests, tools, the lamp and undo. */
#include "support/nests_room.h"

static void check_with(ToolKind tool, const char *before, const char *commands, const char *after,
                       int32_t hearts, int32_t purse)
{
    NestsRun *run = nests_room_start(before, tool);
    nests_give(run, commands);
    assert_room(run, after);
    assert_int_equal(run->state.supplies.hearts, hearts);
    assert_int_equal(run->state.supplies.purse, purse);
    nests_run_free(run);
}

static void check(const char *before, const char *commands, const char *after, int32_t hearts,
                  int32_t purse)
{
    check_with(TOOL_NONE, before, commands, after, hearts, purse);
}

TEST(a_bat_chases_then_bites_every_turn)
{
    check("@..b$", ".", "@..B$", 3, 0);
    check("@..b$", "...", "@B.x$", 3, 0);
    check("@..b$", ".....", "@B.x$", 1, 0);
}

TEST(a_swat_keeps_the_player_in_place_and_pays_nothing)
{
    check("@..b$", "...r", "@..x$", 3, 0);
}

TEST(a_chase_goes_round_crates_and_breaks_ties_up_down_left_right)
{
    check("@..|...|.$b", "..", "@..|..B|.$x", 3, 0);
    check("$.b|...|@..", "..", "$.x|..B|@..", 3, 0);
    check(".....|@.$b.|.....", "..", "...B.|@.$x.|.....", 3, 0);
    check("@$.b", "....", "@$.B", 3, 0);
}

TEST(a_monster_waits_behind_another)
{
    check("@.eb$$", "..", "@EBx$$", 3, 0);
    check("@.eb$$", "...", "@EBx$$", 3, 0);
}

TEST(a_beetle_acts_every_other_turn)
{
    check("@...e$", "..", "@..Ex$", 3, 0);
    check("@...e$", "...", "@..Ex$", 3, 0);
    check("@...e$", "....", "@.E.x$", 3, 0);
    check("@e$", "....", "@E$", 1, 0);
}

TEST(a_swap_is_safe_only_while_the_beetle_rests)
{
    check("@.e..$", "..r", "E@x..$", 3, 0);
    check("@.e..$", "...r", "E@x..$", 2, 0);
}

TEST(a_boar_aims_charges_and_rests_a_turn)
{
    check("@...o$", "..", "@...O$", 3, 0);
    check("@...o$", "...", "@O..x$", 2, 0);
    check("@...o$", ".....", "@O..x$", 2, 0);
    check("@...o$", "......", "@O..x$", 1, 0);
    check(".@..o$|......", "..d", "O...x$|.@....", 3, 0);
}

TEST(crates_and_monsters_hide_the_player_from_a_boar)
{
    check("@.$.o|.....", "..", "@.$.x|....O", 3, 0);
    check("@..e.o|$$####", "..", "@.ExOx|$$####", 3, 0);
}

TEST(a_swap_spoils_the_aim)
{
    NestsRun *run = nests_room_start("@o.$", TOOL_NONE);
    assert_true(nests_give(run, "..").events & EVENT_AIMED);
    const Events events = nests_give(run, "r").events;
    assert_true(events & EVENT_SWAPPED);
    assert_false(events & (EVENT_CHARGED | EVENT_BITTEN));
    assert_room(run, "O@.$");
    nests_run_free(run);
}

TEST(a_crate_crushes_any_monster_for_one_gold)
{
    check("@$b.|$x..", ".r", ".@$.|$x..", 3, 1);
    check("@$e.|$x..", ".r", ".@$.|$x..", 3, 1);
    check("@$o.|$x..", ".r", ".@$.|$x..", 3, 1);
}

TEST(a_nest_refills_and_waits_for_its_square_to_clear)
{
    check("@b.$", ".r.......", "@x.$", 3, 0);
    check("@b.$", ".r........", "@B.$", 3, 0);
    check("@b.$", ".rr..........", ".@.$", 3, 0);
    check("@b.$", ".rr..........l", "@B.$", 3, 0);
}

TEST(a_crate_stops_the_count_but_spares_a_monster_that_is_out)
{
    check("@$b.|$x..", "r.....", ".@$.|$x..", 3, 0);
    check("@$b..|##...|$x...", "r.r", "..@$.|##...|$x...", 3, 0);
    check("@$e.|....|$x..", "..r", ".@$.|..E.|$x..", 3, 0);
}

TEST(the_last_push_ends_the_floor_before_anything_bites)
{
    NestsRun *run = nests_room_start("@$b|...", TOOL_NONE);
    const NestsEffect effect = nests_give(run, "...r");
    assert_room(run, ".@$|.B.");
    assert_true(effect.events & EVENT_SOLVED);
    assert_int_equal(effect.wounds, 0);
    assert_int_equal(run->phase, NESTS_CHOOSING);
    assert_false(nests_give(run, "l").obeyed);
    assert_false(nests_give(run, "z").obeyed);
    nests_run_free(run);
}

TEST(a_refused_move_changes_nothing)
{
    NestsRun *run = nests_room_start("@$$xb", TOOL_NONE);
    nests_give(run, ".");
    for (const char *key = "udlrab12y?"; *key; key++)
        assert_false(nests_run_do(run, (NestsCommand)*key).obeyed);
    assert_int_equal(run->state.supplies.oil, ROOM_OIL - 1);
    assert_int_equal(run->state.nests[1].deed, DEED_HATCHED);
    assert_string_equal(run->record.log.bytes, ".");
    nests_run_free(run);
}

TEST(the_bell_draws_monsters_and_stops_bites)
{
    const int32_t purse = ROOM_GOLD - tool_price(TOOL_BELL);
    check_with(TOOL_BELL, "...@b$", ".a....", "...@B$", 3, purse);
    check_with(TOOL_BELL, "...@b$", ".a.....", "...@B$", 2, purse);
    check_with(TOOL_BELL, "...@b$", ".alll.", "@..Bx$", 3, purse);
    check_with(TOOL_BELL, ".@..o$|......", "adr", "O...x$|..@...", 3, purse);
}

TEST(tar_holds_the_next_monster_to_enter)
{
    const int32_t purse = ROOM_GOLD - tool_price(TOOL_TAR);
    check_with(TOOL_TAR, ".@.b$", "al.......", "@B.x$", 3, purse);
    check_with(TOOL_TAR, ".@.b$", "al........", "@B.x$", 2, purse);
    check_with(TOOL_TAR, "..@..o$", "all", "@.O..x$", 3, purse);
}

TEST(smoke_delays_empty_nests)
{
    const int32_t purse = ROOM_GOLD - tool_price(TOOL_SMOKE);
    check_with(TOOL_SMOKE, "@..b$", "a.......", "@..x$", 3, purse);
    check_with(TOOL_SMOKE, "@..b$", "a........", "@..B$", 3, purse);
}

TEST(the_drum_kills_beside_crates_and_pays_nothing)
{
    check_with(TOOL_DRUM, "@$b.e.$", ".a", "@$x.E.$", 3, ROOM_GOLD - tool_price(TOOL_DRUM));
}

TEST(a_tool_needs_its_price)
{
    NestsRun *run = nests_room_start("@.$x", TOOL_DRUM);
    run->state.supplies.purse = tool_price(TOOL_DRUM) - 1;
    assert_false(nests_give(run, "a").obeyed);
    nests_run_free(run);
}

TEST(undo_restores_everything_but_hearts_and_oil)
{
    NestsRun *run = nests_room_start("@$b.|$x..", TOOL_NONE);
    nests_give(run, ".rz");
    assert_room(run, "@$B.|$x..");
    assert_int_equal(run->state.supplies.purse, 0);
    assert_int_equal(run->state.supplies.oil, ROOM_OIL - 2);
    nests_give(run, "y");
    assert_int_equal(run->state.supplies.purse, 1);
    assert_int_equal(run->state.supplies.oil, ROOM_OIL - 2);
    nests_run_free(run);
    check("@b$", "..zz", "@x$", 2, 0);
    check("@b$", "..zy", "@B$", 2, 0);
    check("@b$", "..x", "@x$", 2, 0);
}

TEST(in_the_dark_every_tenth_turn_wounds_whatever_is_undone)
{
    NestsRun *run = nests_room_start("@.$x", TOOL_NONE);
    run->state.supplies.oil = 1;
    assert_int_equal(nests_give(run, "......x....").wounds, 0);
    assert_int_equal(run->state.supplies.hearts, 3);
    assert_true(nests_give(run, "z.").events & EVENT_DARKNESS);
    assert_int_equal(run->state.supplies.hearts, 2);
    nests_run_free(run);
}

TEST(questions_burn_oil_and_need_it)
{
    NestsRun *run = nests_room_start("@.$x", TOOL_NONE);
    run->state.supplies.oil = NESTS_HINT_OIL + NESTS_CHECK_OIL;
    assert_true(nests_give(run, "c").obeyed);
    assert_true(nests_give(run, "h").obeyed);
    assert_int_equal(run->state.supplies.oil, 0);
    assert_false(nests_give(run, "c").obeyed);
    nests_run_free(run);
}

TEST(death_is_final_and_scores_only_gold)
{
    NestsRun *run = nests_room_start("@b$", TOOL_TAR);
    assert_true(nests_give(run, "....").events & EVENT_DIED);
    for (const char *key = "r.azxq"; *key; key++)
        assert_false(nests_run_do(run, (NestsCommand)*key).obeyed);
    assert_int_equal(nests_run_result(run).score, ROOM_GOLD * POINTS_PER_GOLD);
    nests_run_free(run);
}

/* Clears the floor, and takes a stair to a copy of it that has a prize. */
static NestsEffect descend_to(NestsRun *run, Prize prize)
{
    nests_give(run, "r");
    NestsFloor next = *run->floor;
    next.number++;
    next.prize = prize;
    return nests_run_descend(run, &next);
}

TEST(oil_carries_over_and_a_third_tool_replaces_the_oldest)
{
    NestsRun *run = nests_room_start("@$x", TOOL_BELL);
    assert_int_equal(nests_run_tool_to_drop(run), TOOL_NONE);
    descend_to(run, (Prize){.tool = TOOL_TAR, .oil = 7});
    assert_int_equal(run->state.supplies.oil, 2 * ROOM_OIL - 1 + 7);
    assert_int_equal(nests_run_tool_to_drop(run), TOOL_BELL);
    descend_to(run, (Prize){.tool = TOOL_DRUM});
    assert_int_equal(nests_run_tool_to_drop(run), TOOL_TAR);
    descend_to(run, (Prize){.tool = TOOL_SMOKE});
    nests_run_free(run);
}

TEST(floors_three_and_six_heal_and_nine_wins)
{
    static const int32_t hearts_on_entering[NESTS_FLOORS] = {1, 1, 1, 2, 2, 2, 3, 3, 3};
    NestsRun *run = nests_room_start("@$x", TOOL_NONE);
    run->state.supplies.hearts = 1;
    for (int32_t i = 1; i < NESTS_FLOORS; i++) {
        descend_to(run, (Prize){0});
        assert_int_equal(run->state.supplies.hearts, hearts_on_entering[i]);
    }
    nests_give(run, "r");
    assert_int_equal(run->phase, NESTS_WON);
    assert_int_equal(nests_run_result(run).score,
                     NESTS_FLOORS * (ROOM_OIL - 1) / OIL_PER_POINT + 3 * POINTS_PER_HEART);
    nests_run_free(run);
}

TEST(only_prizes_go_past_three_hearts)
{
    NestsRun *run = nests_room_start("@$x", TOOL_NONE);
    for (int32_t i = 0; i < 3; i++)
        descend_to(run, (Prize){0});
    assert_int_equal(run->state.supplies.hearts, NESTS_START_HEARTS);
    for (int32_t i = 0; i < 3; i++)
        descend_to(run, (Prize){.hearts = 1});
    assert_int_equal(run->state.supplies.hearts, NESTS_MOST_HEARTS);
    nests_run_free(run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bat_chases_then_bites_every_turn),
        cmocka_unit_test(a_swat_keeps_the_player_in_place_and_pays_nothing),
        cmocka_unit_test(a_chase_goes_round_crates_and_breaks_ties_up_down_left_right),
        cmocka_unit_test(a_monster_waits_behind_another),
        cmocka_unit_test(a_beetle_acts_every_other_turn),
        cmocka_unit_test(a_swap_is_safe_only_while_the_beetle_rests),
        cmocka_unit_test(a_boar_aims_charges_and_rests_a_turn),
        cmocka_unit_test(crates_and_monsters_hide_the_player_from_a_boar),
        cmocka_unit_test(a_swap_spoils_the_aim),
        cmocka_unit_test(a_crate_crushes_any_monster_for_one_gold),
        cmocka_unit_test(a_nest_refills_and_waits_for_its_square_to_clear),
        cmocka_unit_test(a_crate_stops_the_count_but_spares_a_monster_that_is_out),
        cmocka_unit_test(the_last_push_ends_the_floor_before_anything_bites),
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(the_bell_draws_monsters_and_stops_bites),
        cmocka_unit_test(tar_holds_the_next_monster_to_enter),
        cmocka_unit_test(smoke_delays_empty_nests),
        cmocka_unit_test(the_drum_kills_beside_crates_and_pays_nothing),
        cmocka_unit_test(a_tool_needs_its_price),
        cmocka_unit_test(undo_restores_everything_but_hearts_and_oil),
        cmocka_unit_test(in_the_dark_every_tenth_turn_wounds_whatever_is_undone),
        cmocka_unit_test(questions_burn_oil_and_need_it),
        cmocka_unit_test(death_is_final_and_scores_only_gold),
        cmocka_unit_test(oil_carries_over_and_a_third_tool_replaces_the_oldest),
        cmocka_unit_test(floors_three_and_six_heal_and_nine_wins),
        cmocka_unit_test(only_prizes_go_past_three_hearts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
