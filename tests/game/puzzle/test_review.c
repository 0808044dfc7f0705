/* Reviewing a game: where it was lost, or where a win could be shorter. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "formats/model/board.h"
#include "game/puzzle/shortcuts.h"
#include "support/ask.h"
#include "support/naive.h"
#include "support/sitting.h"

static const char room[] = "########|#      #|#@ $ . #|#      #|########|";

TEST(a_review_names_the_losing_push_and_is_free)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "rr;review", "Solvable: nothing has been lost");
    assert_says(sitting, "druluurl;review", "Lost at move 5: push 2 took the crate at E3 up.");
    assert_says(sitting, "back", "Moves 4.");
    assert_never_says(sitting, "lur", "with help");
    assert_contains(sitting->said.bytes, "Solved!");
    sitting_close(sitting);
}

TEST(the_timeline_is_marked_and_back_shows_the_position_before)
{
    Sitting *sitting = sitting_open(&(SittingSetup){.levels = room, .real_time = true});
    sitting_say(sitting, "rrdrull;review;back");
    Scene scene;
    session_scene(sitting->application.session, &scene);
    assert_int_equal(scene.history.cursor, 4);
    assert_int_equal(scene.history.stretch_count, 2);
    const SceneStretch *stretches = scene.history.stretches;
    assert_true(stretches[0].last == 4 && stretches[0].judgement == JUDGED_SOLVABLE);
    assert_true(stretches[1].first == 5 && stretches[1].last == 7 &&
                stretches[1].judgement == JUDGED_LOST);
    assert_true(scene_board_at(&scene.board, (Place){4, 2}).marks & MARK_BLAMED);
    scene_free(&scene);
    sitting_close(sitting);
}

/* A random walk on each small board, with the truth from exhaustive search. */
TEST(the_move_that_is_named_is_the_first_that_cannot_be_won_from)
{
    int32_t lost = 0;
    for (uint32_t seed = 0; seed < 150; seed++) {
        Random random = {seed};
        Level *drawn = naive_level(&random);
        Position start;
        position_start(&start, drawn);
        Text rows = {0}, moves = {0};
        board_format(&rows, drawn, &start);
        Problem problem;
        Level *level = board_parse(rows.bytes, &problem);
        Naive naive = naive_explore(level ? level : drawn);
        size_t first_dead = 0;
        for (int32_t at = 0, tries = 0; tries < 60; tries++) {
            const Move move = (Move)random_pick(&random, DIRECTIONS);
            const int32_t next = naive.positions[at].next[move];
            if (next < 0 || naive.positions[next].moves == 0)
                continue;
            text_add_char(&moves, move_letter(move, false));
            at = next;
            first_dead = first_dead == 0 && naive.positions[at].moves == NAIVE_NEVER ? moves.length
                                                                                     : first_dead;
        }
        if (level && first_dead > 0 && naive.positions[0].moves != NAIVE_NEVER) {
            Sitting *sitting = sitting_with(rows.bytes);
            sitting_say(sitting, moves.bytes);
            text_cut(&moves, 0);
            text_format(&moves, "Lost at move %zu: ", first_dead);
            assert_says(sitting, "review", moves.bytes);
            sitting_close(sitting);
            lost++;
        }
        naive_free(&naive);
        text_free(&rows);
        text_free(&moves);
        level_free(level);
        level_free(drawn);
    }
    assert_true(lost > 25);
}

TEST(after_a_win_it_lists_where_moves_could_be_saved_and_stores_nothing)
{
    Sitting *sitting = sitting_with(room);
    assert_says(sitting, "udrrr;review",
                "2 moves could be saved, in 1 stretch.\nMoves 1 to 2: these 2 could be left out.");
    assert_never_says(sitting, "solutions", "with help");
    assert_says(sitting, "restart;rrr;review", "No short stretch");
    sitting_close(sitting);
}

/* The shortcuts are taken from the last to the first, so that each is where it says. */
static size_t take_all(const Shortcuts *shortcuts, Text *moves)
{
    size_t saved = 0;
    for (size_t end = moves->length; end > 0; end--) {
        for (size_t i = 0; i < shortcuts->count; i++) {
            const Shortcut *at = &shortcuts->items[i];
            if (at->to != end)
                continue;
            Text shorter = {0};
            text_format(&shorter, "%.*s%s%s", (int)at->from, moves->bytes, at->moves,
                        moves->bytes + at->to);
            text_free(moves);
            *moves = shorter;
            saved += shortcut_saving(at);
        }
    }
    return saved;
}

TEST(shortcuts_are_short_and_can_all_be_taken_together)
{
    size_t found = 0;
    for (uint32_t seed = 0; seed < 10; seed++) {
        Level *level = naive_pulled_level(&(Random){seed}, 16, 12, 14);
        Position position;
        position_start(&position, level);
        Answer answer = ask_position(level, &position, (Budget){.positions = 20000});
        Text moves = {0};
        text_add(&moves, answer.solution ? answer.solution : "");
        Shortcuts shortcuts = shortcuts_find(level, moves.bytes, &(Budget){0});
        for (size_t i = 0; i < shortcuts.count; i++) {
            assert_between(shortcuts.items[i].to - shortcuts.items[i].from, 1, 100);
            assert_between(shortcut_saving(&shortcuts.items[i]), 1,
                           shortcut_saving(&shortcuts.items[i > 0 ? i - 1 : 0]));
        }
        const size_t saved = take_all(&shortcuts, &moves);
        assert_int_equal(saved, answer.moves - moves.length);
        move_replay(&position, level, moves.bytes);
        assert_true(shortcuts.count == 0 || position_solved(&position, level));
        found += shortcuts.count;
        shortcuts_free(&shortcuts);
        text_free(&moves);
        answer_free(&answer);
        level_free(level);
    }
    assert_true(found > 10);
}

TEST(the_optimizer_can_be_asked_for_pushes)
{
    Sitting *sitting = sitting_with("#########|#       #|#@$  .  #|#       #|#       #|#########|");
    assert_says(sitting, "rurdldrrdrulur", "Solved!");
    assert_says(sitting, "optimize-pushes", "2 pushes saved: 3 (the fewest)");
    sitting_close(sitting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_review_names_the_losing_push_and_is_free),
        cmocka_unit_test(the_timeline_is_marked_and_back_shows_the_position_before),
        cmocka_unit_test(the_move_that_is_named_is_the_first_that_cannot_be_won_from),
        cmocka_unit_test(after_a_win_it_lists_where_moves_could_be_saved_and_stores_nothing),
        cmocka_unit_test(shortcuts_are_short_and_can_all_be_taken_together),
        cmocka_unit_test(the_optimizer_can_be_asked_for_pushes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
