/* The editor's tools, its verdicts, and trying a level out. The cursor starts on the player. */
#include "support/testing.h"

#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "game/editor/editor_messages.h"
#include "support/editing.h"

#define ROOM "#######|#@    #|#     #|# $ . #|#######"
#define HALL "#######|#@$  .#|#######"

static Sitting *edit_with(const char *levels, Policy policy)
{
    Sitting *sitting = sitting_open(&(SittingSetup){.levels = levels, .policy = policy});
    Outcome outcome = {0};
    application_choose(&sitting->application, CHOICE_EDITOR, &outcome);
    outcome_clear(&outcome);
    return sitting;
}

static Sitting *edit(const char *levels)
{
    return edit_with(levels, (Policy){0});
}

TEST(each_tool_draws_what_it_should_and_is_undone_and_redone)
{
    static const char *const cases[][2] = {
        {"l#l$l.l*", "#######|#@#$.*#|#     #|# $ . #|#######"},
        {"j+", "#######|#     #|#+    #|# $ . #|#######"},
        {"j+l@", "#######|#     #|#.@   #|# $ . #|#######"},
        {"l.LLJ", "#######|#@... #|#   . #|# $ . #|#######"},
        {"hh#kk#", "#| #######|##@    #| #     #| # $ . #| #######"},
        {"l/lljj$", "#######|#@$   #|#  $  #|# $ $ #|#######"},
        {"lrlljj.", "#######|#@... #|# . . #|# ... #|#######"},
        {"lvlj$", "#######|#@$$  #|# $$  #|# $ . #|#######"},
        {"jjlvllmkk\n", "#######|#@$ . #|#     #|#     #|#######"},
        {"vlcjji\n", "#######|#@    #|#     #|#   . #|#######"},
        {"vlxjli\n", "#######|#     #|#  @  #|# $ . #|#######"},
        {"jjlvll]k\n", "#######|#@ $  #|#     #|#  .  #|#######"},
        {"]", "#####|#  @#|#$  #|#   #|#.  #|#   #|#####"},
        {"\\", "#######|#    @#|#     #|# . $ #|#######"},
        {"=", "#######|# $ . #|#     #|#@    #|#######"},
        {">}", "########|#@     #|#      #|#      #|#  $ . #|########"},
        {"j{ll<", "######|#@   #|# $. #|######"},
        {"khvlljj%", "###|#@|#"},
        {"Mj#", "#######|#@    #|##   ##|# $ . #|#######"},
        {"MMll#", "#######|#@ #  #|#     #|# $#. #|#######"},
        {"MMMl*", "#######|#@* * #|#     #|# * * #|#######"},
        {"MMMMl#", "#######|#@#   #|#     #|# $ # #|#######"},
        {"MMMMMll#", "#######|#@ #  #|# # # #|# $#. #|#######"},
        {"kkk#%l", ROOM},
        {"rlljj\033", ROOM},
    };
    Sitting *sitting = edit(ROOM);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        editing_type_ahead(sitting, cases[i][0]);
        editing_expect(sitting, cases[i][1]);
        const size_t steps = editing_state(sitting)->edits.done;
        for (size_t undone = 0; undone < 2 * steps; undone++)
            editing_type_ahead(sitting, undone < steps ? "z" : "y");
        editing_expect(sitting, cases[i][1]);
        while (editing_state(sitting)->edits.done > 0)
            editing_type_ahead(sitting, "z");
        editing_expect(sitting, ROOM);
        while (editing_state(sitting)->brush.symmetry != DRAW_FREELY)
            editing_type_ahead(sitting, "M");
        editing_type_ahead(sitting, "Nz"); /* coming back puts the cursor on the player */
    }
    sitting_close(sitting);
}

static void drag(Sitting *sitting, Place from, Place to)
{
    Outcome outcome = {0};
    session_do(sitting->application.session, &(Action){ACTION_PRESS, .place = from}, &outcome);
    session_do(sitting->application.session, &(Action){ACTION_DRAG, .place = to}, &outcome);
    session_do(sitting->application.session, &(Action){ACTION_RELEASE, .place = to}, &outcome);
    outcome_clear(&outcome);
}

TEST(the_mouse_draws_a_stroke_selects_and_moves)
{
    Sitting *sitting = edit(ROOM);
    drag(sitting, (Place){2, 1}, (Place){5, 1});
    editing_expect(sitting, "#######|#@#####|#     #|# $ . #|#######");
    editing_type(sitting, "zv");
    editing_expect(sitting, ROOM);
    drag(sitting, (Place){2, 3}, (Place){4, 3});
    drag(sitting, (Place){3, 3}, (Place){4, 2});
    editing_expect(sitting, "#######|#@    #|#  $ .#|#     #|#######");
    sitting_close(sitting);
}

TEST(a_board_cannot_outgrow_the_limit)
{
    Sitting *sitting = edit(HALL);
    for (int width = 7; width < LEVEL_MAX_SIDE; width++)
        editing_type_ahead(sitting, ">");
    assert_contains(editing_type(sitting, ">"), "Too large");
    assert_int_equal(editing_state(sitting)->sketch.region.width, LEVEL_MAX_SIDE);
    sitting_close(sitting);
}

TEST(levels_are_added_moved_deleted_and_pasted)
{
    Sitting *sitting = edit(ROOM "||" HALL);
    assert_contains(editing_type(sitting, ")"), "now level 2");
    editing_type(sitting, "p");
    editing_expect(sitting, HALL);
    assert_contains(editing_type(sitting, "\004\004"), "only level");
    editing_expect(sitting, ROOM);
    editing_type(sitting, "zzY");
    assert_int_equal(editing_state(sitting)->edits.count, 3);
    static const char level[] = "#####\r\n#@$.#\r\n#####\r\n";
    sitting_do(sitting, (Action){ACTION_PASTE, .text = level, .length = strlen(level)});
    editing_expect(sitting, "#####|#@$.#|#####");
    sitting_do(sitting, (Action){ACTION_PASTE, .text = "+-*", .length = 3});
    editing_type(sitting, "\n");
    editing_expect(sitting, "#####|#+ *#|#####");
    assert_contains(sitting_do(sitting, (Action){ACTION_PASTE, .text = "hello", .length = 5}),
                    "Not pasted");
    sitting_close(sitting);
}

TEST(each_change_gets_its_fault_or_its_verdict)
{
    Sitting *sitting = edit(ROOM);
    assert_contains(editing_type(sitting, "l"), "Solvable: 4 moves and 2 pushes, proved shortest");
    assert_contains(editing_type(sitting, "h "), "there is no player");
    assert_contains(editing_type(sitting, "zlk "), "walk out at C1");
    assert_contains(editing_type(sitting, "zj$"), "2 crates but 1 target");
    assert_contains(editing_type(sitting, "jj "), "Not solvable");
    assert_contains(text_string(&sitting->said), "(C2)");
    assert_contains(editing_type(sitting, "vvx"), "the board is empty");
    sitting_close(sitting);
}

TEST(what_the_solution_never_uses_is_counted)
{
    Sitting *sitting = edit("######|#@$.*#|#  ###|####");
    assert_contains(editing_type(sitting, "U"), "2 floor squares and 1 crate");
    sitting_close(sitting);
}

typedef struct {
    atomic_bool open, refuses;
    atomic_int begun, ended;
} SearchGate;

/* It pays no heed to cancelling, so a key that waited for the search would never return. */
static bool pass_gate(void *context, const atomic_bool *cancel)
{
    (void)cancel;
    SearchGate *gate = context;
    while (!gate->open)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    gate->begun += !gate->refuses;
    return !gate->refuses;
}

static void leave_gate(void *context)
{
    ((SearchGate *)context)->ended++;
}

TEST(no_key_waits_for_a_search_and_no_verdict_is_about_an_earlier_board)
{
    SearchGate gate = {.open = true};
    Sitting *sitting = edit_with(
        HALL, (Policy){.context = &gate, .begin_search = pass_gate, .end_search = leave_gate});
    assert_contains(editing_type(sitting, "l"), "Solvable");
    gate.open = false;
    editing_type_ahead(sitting, "h>ll#l#zz");
    const Phrase meanwhile = editor_say_verdict(editing_state(sitting)).phrase;
    editing_type_ahead(sitting, "l#");
    gate.open = true;
    assert_int_equal(meanwhile, SAY_EDIT_SEARCHING);
    assert_contains(editing_type(sitting, "l"), "Not playable");
    assert_contains(editing_type(sitting, "z"), "Solvable: 4 moves");
    gate.refuses = true;
    assert_contains(editing_type(sitting, "z"), "Unknown: too many searches");
    assert_contains(editing_type(sitting, "G"), "Too many searches");
    gate.refuses = false;
    assert_contains(editing_type(sitting, "F"), "Solvable: 3 moves");
    sitting_close(sitting);
    assert_int_equal(gate.begun, gate.ended);
}

TEST(a_test_plays_by_the_rules_and_changes_nothing)
{
    Sitting *sitting = edit(HALL);
    editing_type(sitting, "l");
    assert_contains(editing_type(sitting, "tyy"), "Moves 2, Pushes 2");
    assert_contains(editing_type(sitting, "#"), "This is a test");
    assert_contains(editing_type(sitting, "rhklll"), "Solved! That took 3 moves");
    editing_type(sitting, "t");
    editing_expect(sitting, HALL);
    assert_false(edits_unsaved(&editing_state(sitting)->edits));
    assert_contains(editing_type(sitting, " t"), "must be playable");
    sitting_close(sitting);
}

TEST(pulling_builds_a_solvable_level_backward)
{
    Sitting *sitting = edit("#######|#.@   #|#######");
    editing_type(sitting, "P");
    editing_expect(sitting, "#######|#*@   #|#######");
    assert_contains(editing_type(sitting, "hllL"), "Solvable: 3 moves and 2 pushes");
    editing_expect(sitting, "#######|#. $ @#|#######");
    editing_type(sitting, "zzl");
    editing_expect(sitting, "#######|#. $@ #|#######");
    editing_type(sitting, "*");
    editing_expect(sitting, "#######|#*  @ #|#######");
    sitting_close(sitting);
}

TEST(the_hardest_start_is_offered_and_may_be_refused)
{
    static const char easy[] = "#######|#@$.  #|#   # #|#     #|#######";
    Sitting *sitting = edit(easy);
    assert_contains(editing_type(sitting, "G"), "Hardest start");
    editing_type(sitting, "\033");
    editing_expect(sitting, easy);
    assert_contains(editing_type(sitting, "l"), "Solvable: 1 move ");
    editing_type(sitting, "G");
    assert_contains(editing_type(sitting, "\n"), "Solvable");
    assert_true(editing_state(sitting)->checks.results.best.pushes > 1);
    sitting_close(sitting);
}

/* Under the sanitizers this also shows that no mode is left holding what has gone. */
TEST(any_keys_can_be_undone)
{
    static const char keys[] = "hjklhjklHJKL#$.@ *+\n\033/rMvmcxi]\\=><}{%tPUFXNY()\004npzy";
    Sitting *sitting = edit(ROOM "||" HALL);
    Random random = {15};
    for (int i = 0; i < 4000; i++) {
        editing_type_ahead(sitting, (char[]){keys[random_pick(&random, sizeof keys - 1)], '\0'});
        const Place place = {random_pick(&random, 9), random_pick(&random, 7)};
        if (i % 20 == 0)
            drag(sitting, place, (Place){place.row, place.column});
    }
    editing_type_ahead(sitting, "\033");
    while (editing_state(sitting)->edits.done > 0)
        editing_type_ahead(sitting, "z");
    assert_int_equal(editing_state(sitting)->edits.count, 2);
    editing_type(sitting, "p");
    editing_expect(sitting, ROOM);
    editing_type(sitting, "n");
    editing_expect(sitting, HALL);
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tool_draws_what_it_should_and_is_undone_and_redone),
        cmocka_unit_test(the_mouse_draws_a_stroke_selects_and_moves),
        cmocka_unit_test(a_board_cannot_outgrow_the_limit),
        cmocka_unit_test(levels_are_added_moved_deleted_and_pasted),
        cmocka_unit_test(each_change_gets_its_fault_or_its_verdict),
        cmocka_unit_test(what_the_solution_never_uses_is_counted),
        cmocka_unit_test(no_key_waits_for_a_search_and_no_verdict_is_about_an_earlier_board),
        cmocka_unit_test(a_test_plays_by_the_rules_and_changes_nothing),
        cmocka_unit_test(pulling_builds_a_solvable_level_backward),
        cmocka_unit_test(the_hardest_start_is_offered_and_may_be_refused),
        cmocka_unit_test(any_keys_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
