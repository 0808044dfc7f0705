/* Choosing crates and squares by their labels, and seeing a route as it goes. */
#include "support/testing.h"

#include "game/session/labels.h"
#include "support/sitting.h"

static const char hall[] = "########|#      #|#@$  . #|#  $ . #|#      #|########|";

static const char *type(Sitting *sitting, const char *letters)
{
    for (; *letters; letters++)
        sitting_do(sitting, (Action){.command = *letters == 'X' ? COMMAND_PICK : COMMAND_NONE,
                                     .letter = (char)(*letters == 'X' ? '\0' : *letters)});
    return text_string(&sitting->said);
}

static SceneSquare square_at(const Sitting *sitting, int32_t column, int32_t row)
{
    Scene scene;
    session_scene(sitting->application.session, &scene);
    const SceneSquare square = scene_board_at(&scene.board, (Place){column, row});
    scene_free(&scene);
    return square;
}

TEST(three_keys_send_a_crate_and_targets_have_the_first_labels)
{
    Sitting *sitting = sitting_open(&(SittingSetup){.levels = hall, .real_time = true});
    type(sitting, "X");
    assert_string_equal(square_at(sitting, 3, 3).label, "b");
    assert_contains(type(sitting, "q"), "No square has that label");
    type(sitting, "a");
    assert_string_equal(square_at(sitting, 5, 2).label, "a");
    assert_string_equal(square_at(sitting, 3, 2).label, "c");
    assert_int_equal(square_shown(square_at(sitting, 2, 1)), PIECE_REACH_LOST);
    assert_string_equal(square_at(sitting, 2, 1).label, "");
    assert_contains(type(sitting, "a"), "Crate at F3, on a target.");
    assert_contains(type(sitting, "Xba"), "Solved!");
    sitting_close(sitting);
}

TEST(a_frozen_block_is_seen_at_a_glance)
{
    Sitting *sitting = sitting_open(&(SittingSetup){
        .levels = "########|#. $  .#|#   $  #|#   @  #|########|", .real_time = true});
    sitting_do(sitting, (Action){ACTION_PRESS, .place = {4, 2}});
    assert_true(square_at(sitting, 4, 1).marks & MARK_LOSES);
    assert_int_equal(square_at(sitting, 5, 1).marks, MARK_REACH);
    sitting_close(sitting);
}

TEST(choosing_the_player_shows_the_floor_and_the_crates_in_reach)
{
    Sitting *sitting = sitting_open(
        &(SittingSetup){.levels = "#########|#@ $ $..#|#########|", .real_time = true});
    type(sitting, "X@");
    assert_string_equal(square_at(sitting, 2, 1).label, "b");
    assert_int_equal(square_shown(square_at(sitting, 3, 1)), PIECE_MOVABLE);
    assert_int_equal(square_at(sitting, 4, 1).marks | square_at(sitting, 5, 1).marks, 0);
    assert_contains(type(sitting, "b"), "At C2.");
    sitting_close(sitting);
}

TEST(no_label_starts_another_however_many_there_are)
{
    Level *level = level_new(30, 30);
    level->player = 0;
    level_survey(level);
    Position position;
    position_start(&position, level);
    static bool wanted[30 * 30];
    static SquareLabel labels[MOST_LABELS];
    for (size_t count = 1; count <= MOST_LABELS + 1; count++) {
        wanted[count] = true;
        const size_t given = labels_assign((Viewpoint){.level = level}, &position, wanted, labels);
        assert_int_equal(given, count <= MOST_LABELS ? count : MOST_LABELS);
        assert_true(count > LABEL_LETTERS || !labels[given - 1].letters[1]);
        assert_between(labels[given - 1].letters[0], 'a', 'z');
        for (size_t i = 1; i < given; i++)
            assert_true(strncmp(labels[i - 1].letters, labels[i].letters,
                                strlen(labels[i - 1].letters)) < 0);
    }
    level_free(level);
}

TEST(a_route_is_shown_as_it_goes_and_any_key_finishes_it)
{
    Sitting *sitting = sitting_open(&(SittingSetup){.levels = hall, .real_time = true});
    sitting->application.context.animates = true;
    Session *session = sitting->application.session;
    Outcome outcome = {0};
    session_do(session, &(Action){ACTION_WALK, .place = {6, 1}}, &outcome);
    const double began = session->glide.began;
    assert_true(session_tick(session, began, &outcome) < began + 0.1);
    assert_int_equal(square_at(sitting, 1, 1).piece, PIECE_PLAYER);
    session_tick(session, began + 1.0 / 3, &outcome);
    assert_int_equal(square_at(sitting, 6, 1).piece, PIECE_PLAYER);

    session_do(session, &(Action){ACTION_WALK, .place = {1, 4}}, &outcome);
    assert_int_equal(square_at(sitting, 1, 4).piece, PIECE_NONE);
    session_do(session, &(Action){.command = COMMAND_NONE}, &outcome);
    assert_int_equal(square_at(sitting, 1, 4).piece, PIECE_PLAYER);
    outcome_clear(&outcome);
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_keys_send_a_crate_and_targets_have_the_first_labels),
        cmocka_unit_test(a_frozen_block_is_seen_at_a_glance),
        cmocka_unit_test(choosing_the_player_shows_the_floor_and_the_crates_in_reach),
        cmocka_unit_test(no_label_starts_another_however_many_there_are),
        cmocka_unit_test(a_route_is_shown_as_it_goes_and_any_key_finishes_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
