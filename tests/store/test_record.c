/* Records: games that come back whole, and the best results. */
#include "support/levels.h"

#include "base/memory.h"
#include "formats/model/board.h"
#include "store/records/record_changes.h"
#include "store/records/record_text.h"

#define ROOM "#######\n#     #\n#@$ . #\n#     #\n#######\n"

static void act_at_random(History *history, Random *random)
{
    switch (random_pick(random, 12)) {
    case 0:
        history_undo(history);
        break;
    case 1:
        history_redo(history);
        break;
    case 2:
        history_restart(history);
        break;
    default: {
        const Move move = (Move)random_pick(random, DIRECTIONS);
        history_play(history, move, random_pick(random, 3) == 0);
    }
    }
}

static void assert_same_history(const History *a, const History *b)
{
    assert_int_equal(history_length(a), history_length(b));
    assert_int_equal(history_cursor(a), history_cursor(b));
    assert_int_equal(history_restarted_from(a), history_restarted_from(b));
    for (size_t i = 0; i < history_length(a); i++) {
        assert_int_equal(history_move(a, i), history_move(b, i));
        assert_int_equal(history_joined(a, i), history_joined(b, i));
    }
}

TEST(any_game_comes_back_with_its_undo_and_redo)
{
    for (uint32_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        Level *level = testing_random_level(&random, 7, 6, 2);
        Record record = {0}, loaded = {0};
        History *history = record_history(&record, level);
        Text rows = {0}, body = {0}, loaded_rows = {0};
        board_format(&rows, level, history_position(history));
        for (int32_t steps = random_pick(&random, 60); steps > 0; steps--)
            act_at_random(history, &random);

        record_keep_history(&record, history);
        record_format(&body, &record, rows.bytes);
        assert_true(record_parse(&loaded, &loaded_rows, body.bytes, RECORD_VERSION));
        History *resumed = record_history(&loaded, level);
        assert_same_history(history, resumed);

        history_free(history);
        history_free(resumed);
        record_free(&record);
        record_free(&loaded);
        text_free(&rows);
        text_free(&body);
        text_free(&loaded_rows);
        level_free(level);
    }
}

TEST(the_best_by_moves_by_pushes_and_by_time_are_kept_apart)
{
    Level *level = testing_level(ROOM);
    Record record = {0};
    assert_int_equal(
        record_add_solution(&record, level, "ududududududududrr", 900, PROVENANCE_UNAIDED),
        BETTER_MOVES | BETTER_PUSHES | BETTER_TIME);
    assert_int_equal(record_add_solution(&record, level, "r", 1, PROVENANCE_UNAIDED), 0);
    assert_int_equal(record_add_solution(&record, level, "rurrdlulldrr", 0, PROVENANCE_UNAIDED),
                     BETTER_MOVES);
    assert_int_equal(
        record_add_solution(&record, level, "udududududududududrr", 800, PROVENANCE_UNAIDED),
        BETTER_TIME);
    assert_string_equal(record.overall.by_moves.moves, "RurrdLulldRR");
    assert_string_equal(record.overall.by_pushes.moves, "ududududududududRR");
    assert_int_equal(record.overall.milliseconds, 800);
    level_free(level);
    record_free(&record);
}

TEST(an_aided_solution_never_replaces_an_unaided_one)
{
    Level *level = testing_level(ROOM);
    Record record = {0};
    record_add_solution(&record, level, "udrr", 900, PROVENANCE_UNAIDED);
    record_add_solution(&record, level, "rr", 100, PROVENANCE_AIDED);
    assert_string_equal(record.overall.by_moves.moves, "RR");
    assert_string_equal(record.unaided.by_moves.moves, "udRR");
    assert_int_equal(record.unaided.milliseconds, 900);
    level_free(level);
    record_free(&record);
}

TEST(a_body_that_does_not_replay_is_refused)
{
    static const char *const bodies[] = {
        "",
        "row #@$#\n",
        "row #@$ .#\ngame l\n",
        "row #@$ .#\ngame R+\n",
        "row #@$ .#\ngame R\ncursor 2\n",
        "row #@$ .#\ntime -1\n",
        "row #@$ .#\nbookmark-0 u\n",
        "row #@$ .#\nbest-moves R\nbest-pushes R\n",
        "row #@$ .#\nbest-moves RR\n",
        "row #@$ .#\nprovenance lucky\n",
        "row #@$ .#\nreverse [r]L\nreverse-cursor 9\n",
        "row #@$ .#\nbookmark-0 unaided u\n",
        "row #@$ .#\nbookmark-0 unaided +R\n",
        "row #@$ .#\nabandoned unaided R\nundone 2\n",
        "row #@$ .#\nsolution RR\n",
        "row #@$ .#\nsolution aided R\n",
        "row #@$ .#\ncolour red\n",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        Record record = {0};
        Text rows = {0};
        for (uint32_t version = 1; version <= RECORD_VERSION; version++) {
            text_cut(&rows, 0);
            assert_false(record_parse(&record, &rows, bodies[i], version));
        }
        text_free(&rows);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_game_comes_back_with_its_undo_and_redo),
        cmocka_unit_test(the_best_by_moves_by_pushes_and_by_time_are_kept_apart),
        cmocka_unit_test(an_aided_solution_never_replaces_an_unaided_one),
        cmocka_unit_test(a_body_that_does_not_replay_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
