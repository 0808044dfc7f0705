/* Questions to the solver in the background. */
#include "support/testing.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "game/session/solver_job.h"
#include "support/program.h"

typedef struct {
    Level *level;
    History *history;
    KnownSolutions *solutions;
    SolverJob *solver_job;
    int pipe[2];
} Table;

static const char corridor[] = "##########|#@ $   . #|##########";
static const char room[] = "########|#  #   #|# $  $ #|#@ ##$ #|# ..  .#|########";

static const Policy free_policy;

static void play(Table *table, const char *moves)
{
    for (Move move; move_from_letter(*moves, &move); moves++)
        assert_true(history_play(table->history, move, false));
}

static Table set_up(const char *rows, const char *moves, Budget budget)
{
    Table table = {.level = testing_level(rows)};
    Position start;
    position_start(&start, table.level);
    table.history = history_new(table.level, &start, plain_rules());
    assert_int_equal(pipe(table.pipe), 0);
    fcntl(table.pipe[1], F_SETFL, O_NONBLOCK);
    table.solutions = known_solutions_new(table.level);
    table.solver_job = solver_job_new(&(SolverJobSetup){.level = table.level,
                                                        .history = table.history,
                                                        .play = PLAY_FORWARD,
                                                        .solutions = table.solutions,
                                                        .budget = budget,
                                                        .policy = &free_policy,
                                                        .wake_fd = table.pipe[1]});
    play(&table, moves);
    return table;
}

static void tear_down(Table *table)
{
    solver_job_free(table->solver_job);
    known_solutions_free(table->solutions);
    history_free(table->history);
    level_free(table->level);
    close(table->pipe[0]);
    close(table->pipe[1]);
}

/* The finding, without its solution. */
static Reply ask(Table *table, Question question)
{
    Reply reply;
    solver_job_ask(table->solver_job, question);
    assert_true(solver_job_take(table->solver_job, PATIENCE_SECONDS, &reply));
    assert_int_equal(solver_job_question(table->solver_job), QUESTION_NONE);
    const Verdict verdict = reply.answer.verdict;
    answer_free(&reply.answer);
    reply.answer.verdict = verdict;
    return reply;
}

TEST(an_answer_wakes_the_loop)
{
    Table table = set_up(corridor, "", (Budget){0});
    solver_job_ask(table.solver_job, QUESTION_HINT);
    assert_int_equal(poll(&(struct pollfd){table.pipe[0], POLLIN, 0}, 1, PATIENCE_SECONDS * 1000),
                     1);
    Reply reply;
    assert_true(solver_job_take(table.solver_job, 0, &reply));
    assert_int_equal(reply.answer.verdict, VERDICT_SOLVABLE);
    answer_free(&reply.answer);
    tear_down(&table);
}

TEST(an_answer_is_never_given_for_another_position)
{
    Table table = set_up(corridor, "", (Budget){0});
    Reply reply;
    solver_job_ask(table.solver_job, QUESTION_CHECK);
    play(&table, "r");
    assert_false(solver_job_take(table.solver_job, PATIENCE_SECONDS, &reply));
    assert_int_equal(solver_job_question(table.solver_job), QUESTION_NONE);

    solver_job_ask(table.solver_job, QUESTION_LIVE);
    play(&table, "R");
    assert_false(solver_job_take(table.solver_job, PATIENCE_SECONDS, &reply));

    solver_job_ask(table.solver_job, QUESTION_LIVE);
    play(&table, "l");
    assert_true(solver_job_take(table.solver_job, PATIENCE_SECONDS, &reply));
    answer_free(&reply.answer);
    tear_down(&table);
}

static void check_back(const char *rows, const char *moves, int32_t first_dead, size_t back_to)
{
    Table table = set_up(rows, moves, (Budget){0});
    const Reply reply = ask(&table, QUESTION_BACK);
    assert_int_equal(reply.first_dead, first_dead);
    assert_int_equal(reply.back_to, back_to);
    if (first_dead >= 0)
        assert_int_equal(reply.last_solvable, first_dead - 1);
    tear_down(&table);
}

TEST(finds_the_push_that_lost_the_level)
{
    const char *hall = "############|#@ $ .     #|############";
    check_back(hall, "rR", -1, 2);
    check_back(hall, "rRlrRR", 3, 5);
    check_back(hall, "rRRlrRRRRll", 3, 5);
    check_back("#######|#@.$  #|#######", "rRR", 0, 3);
}

TEST(going_back_claims_only_what_is_proved)
{
    Random random = {11};
    int doubts = 0;
    for (int round = 0; round < 150; round++) {
        Table exact = set_up(room, "", (Budget){0});
        Table hurried = set_up(room, "", (Budget){.method = METHOD_BFS, .positions = 2});
        for (int i = 0; i < 30; i++) {
            const Move move = (Move)random_pick(&random, DIRECTIONS);
            history_play(exact.history, move, false);
            history_play(hurried.history, move, false);
        }
        const Reply truth = ask(&exact, QUESTION_BACK), guess = ask(&hurried, QUESTION_BACK);
        assert_true(guess.last_solvable <= truth.last_solvable);
        assert_true(guess.first_dead < 0 ||
                    (truth.first_dead > 0 && guess.first_dead >= truth.first_dead));
        doubts += guess.last_solvable < truth.last_solvable;
        history_seek(exact.history, truth.back_to);
        assert_int_equal(ask(&exact, QUESTION_CHECK).answer.verdict, VERDICT_SOLVABLE);
        tear_down(&exact);
        tear_down(&hurried);
    }
    assert_true(doubts > 0);
}

TEST(asking_again_searches_further)
{
    Table table = set_up(room, "", (Budget){.method = METHOD_BFS, .positions = 2});
    int askings = 1;
    while (ask(&table, QUESTION_CHECK).answer.verdict == VERDICT_UNKNOWN)
        assert_true(++askings < 100);
    assert_true(askings > 1);
    tear_down(&table);
}

TEST(a_taught_solution_needs_no_search)
{
    Table table = set_up("#######|#     #|#@$ $ #|#   ..#|#######", "", (Budget){.positions = 1});
    known_solutions_give(table.solutions, "llll", POLISH_NONE);
    known_solutions_give(table.solutions, "urrrDullldRRRurD", POLISH_NONE);
    assert_int_equal(ask(&table, QUESTION_CHECK).answer.verdict, VERDICT_SOLVABLE);
    tear_down(&table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_wakes_the_loop),
        cmocka_unit_test(an_answer_is_never_given_for_another_position),
        cmocka_unit_test(finds_the_push_that_lost_the_level),
        cmocka_unit_test(going_back_claims_only_what_is_proved),
        cmocka_unit_test(asking_again_searches_further),
        cmocka_unit_test(a_taught_solution_needs_no_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
