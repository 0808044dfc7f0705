/* The second rules of nests: coins, and each term of a pact beside the same turns without it. */
#include "support/nests_room.h"

#include "base/calendar.h"
#include "generate/nests/outline.h"

/* Plays `keys` under a pact, and compares the room. A capital in `monsters`, which is laid over the
 * room, puts the next nest's monster there first. Returns the coins taken. */
static int32_t play(Pact pact, const char *room, const char *monsters, const char *keys,
                    const char *expected)
{
    NestsFloor floor = nests_room(room);
    floor.second_rules = true;
    floor.pact = pact;
    Square row = NESTS_WIDTH + 1, square = row;
    for (Nest *nest = floor.nests; *monsters; monsters++) {
        if (*monsters == 'E' || *monsters == 'O') {
            nest->kind = *monsters == 'E' ? MONSTER_BEETLE : MONSTER_BOAR;
            nest++->monster = (uint8_t)square;
        }
        square = *monsters == '|' ? row += NESTS_WIDTH : square + 1;
    }
    NestsRun *run = nests_run_start((NestsKey){.attempt = 1}, &floor);
    nests_give(run, keys);
    assert_room(run, expected);
    const int32_t coins = run->state.supplies.purse;
    nests_run_free(run);
    return coins;
}

TEST(lid_kills_from_afar_and_pays_nothing)
{
    static const char room[] = "@$x...x|...$...", monsters[] = "       |      E";
    play(NO_PACT, room, monsters, "r", ".@$...x|...$..E");
    assert_int_equal(play(BOON_LID, room, monsters, "r", ".@$...x|...$..."), 0);
}

TEST(thud_stuns_beside_either_square_even_in_a_rage)
{
    static const char room[] = "@$x...x|....$..";
    play(NO_PACT, room, "       |  E", "r", ".@$...x|.E..$..");
    play(BOON_THUD, room, "       |  E", "r", ".@$...x|..E.$..");
    play(BOON_THUD | BANE_RAGE, room, "       |  E", "r", ".@$...x|..E.$..");
    play(BOON_THUD, room, "       |   E", "r", ".@$...x|..E.$..");
}

TEST(stamp_crushes_what_is_swapped_onto_a_nest)
{
    static const char room[] = "@x....|...$..", monsters[] = "   E";
    assert_int_equal(play(NO_PACT, room, monsters, "rr", ".E@...|...$.."), 0);
    assert_int_equal(play(BOON_STAMP, room, monsters, "rr", ".x@...|...$.."), 1);
}

TEST(tusk_crushes_what_stops_a_charge)
{
    /* The boar aims at the player, who swaps with the beetle, and so puts that in the way. */
    static const char room[] = "..@...|....xx|$$....", monsters[] = "O     |      |  E";
    assert_int_equal(play(NO_PACT, room, monsters, ".d", ".OE...|..@.xx|$$...."), 0);
    assert_int_equal(play(BOON_TUSK, room, monsters, ".d", ".O....|..@.xx|$$...."), 1);
}

TEST(rage_takes_the_rest_from_a_monster_that_is_shut_out)
{
    static const char room[] = "@$x...x|.......|...$...", monsters[] = "       |      E";
    play(NO_PACT, room, monsters, "r..", ".@$...x|....E..|...$...");
    play(BANE_RAGE, room, monsters, "r..", ".@$...x|...E...|...$...");
}

TEST(echo_hatches_every_nest_but_one_whose_monster_has_just_died)
{
    play(NO_PACT, "@$..x.x|...$...", "", "r", ".@$.x.x|...$...");
    play(BANE_ECHO, "@$..x.x|...$...", "", "r", ".@$.E.E|...$...");
    play(BANE_ECHO, "@$..x.x|...$...", "  E", "r", ".@$.x.E|...$...");
}

TEST(still_and_heavy_each_refuse_a_move)
{
    play(NO_PACT, "@....x|..$...", "    E", ".", "@..E.x|..$...");
    play(BANE_STILL, "@....x|..$...", "    E", ".", "@...Ex|..$...");
    play(NO_PACT, "@....x|..$...", " O", "r", "O@...x|..$...");
    play(BANE_HEAVY, "@....x|..$...", " O", "r", "@O...x|..$...");
}

/* The beetle hatches where the crate is pushed to, again and again. */
TEST(a_nest_pays_once_however_often_its_monster_is_crushed)
{
    for (int second_rules = 0; second_rules <= 1; second_rules++) {
        NestsFloor floor = nests_room("@$.....|......x");
        floor.second_rules = second_rules;
        NestsRun *run = nests_run_start((NestsKey){.attempt = 1}, &floor);
        for (int32_t push = 1; push <= 3; push++) {
            run->state.nests[0].monster = (uint8_t)(run->position.player + 2);
            assert_true(nests_give(run, "r").events & EVENT_CRUSHED);
            assert_int_equal(run->state.supplies.purse, second_rules ? 1 : push);
        }
        nests_give(run, "x");
        assert_int_equal(run->state.supplies.purse, 0);
        assert_int_equal(run->state.nests[0].coin, second_rules);
        nests_run_free(run);
    }
}

TEST(every_pact_has_one_name)
{
    static const int32_t counts[] = {15, 21, 13};
    for (int32_t rank = 1; rank <= PACT_RANKS; rank++) {
        assert_int_equal(pact_count(rank), counts[rank - 1]);
        for (int32_t i = 0; i < pact_count(rank); i++)
            assert_int_equal(pact_find(pact_name(pact_at(rank, i)).text), pact_at(rank, i));
    }
    assert_int_equal(pact_find("thud-rage-still"), BOON_THUD | BANE_RAGE | BANE_STILL);
    static const char *const wrong[] = {"",
                                        "lid",
                                        "lid-rage",
                                        "echo-lid",
                                        "lid-thud-echo",
                                        "thud-still-rage",
                                        "tusk-rage-echo-still-heavy"};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
        assert_int_equal(pact_find(wrong[i]), NO_PACT);
}

TEST(fifteen_days_go_through_every_pact_even_across_a_leap_day)
{
    bool seen[UINT8_MAX + 1] = {0};
    for (uint32_t day = 0; day < 15; day++) {
        const Pact pact = outline_daily(day < 9 ? 20280221 + day : 20280301 + day - 9).pact;
        assert_true(pact_rank(pact) == 1 && !seen[pact]);
        seen[pact] = true;
    }
    assert_int_equal(calendar_day_number(19700101), 0);
    assert_int_equal(calendar_weekday(20261226), 5);
    assert_int_equal(calendar_days_in_month(20280201), 29);
    assert_int_equal(calendar_days_in_month(21000201), 28);
    assert_int_equal(calendar_days_in_month(20261201), 31);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lid_kills_from_afar_and_pays_nothing),
        cmocka_unit_test(thud_stuns_beside_either_square_even_in_a_rage),
        cmocka_unit_test(stamp_crushes_what_is_swapped_onto_a_nest),
        cmocka_unit_test(tusk_crushes_what_stops_a_charge),
        cmocka_unit_test(rage_takes_the_rest_from_a_monster_that_is_shut_out),
        cmocka_unit_test(echo_hatches_every_nest_but_one_whose_monster_has_just_died),
        cmocka_unit_test(still_and_heavy_each_refuse_a_move),
        cmocka_unit_test(a_nest_pays_once_however_often_its_monster_is_crushed),
        cmocka_unit_test(every_pact_has_one_name),
        cmocka_unit_test(fifteen_days_go_through_every_pact_even_across_a_leap_day),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
