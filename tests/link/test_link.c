/* The connection to the player, and a game in lines whose reader stalls or goes. */
#include "support/testing.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <unistd.h>

#include "link/link.h"
#include "support/hosted.h"

TEST(a_wait_ends_for_input_a_thread_a_signal_and_the_end_of_input)
{
    Link link;
    int ends[2] = {-1, -1};
    assert_true(link_open(&link, 0) && pipe(ends) == 0);
    link.input = ends[0];
    LinkInput input;
    assert_int_equal(write(ends[1], "k\n", 2), 2);
    link_wait(&link, WAIT_FOR_INPUT, INFINITY, &input);
    assert_int_equal(input.length, 2);

    assert_int_equal(write(link.waker.write_fd, "", 1), 1);
    link_wait(&link, WAIT_FOR_INPUT, INFINITY, &input);
    assert_true(input.length == 0 && link.state == LINK_OPEN && !link.input_ended);
    close(ends[1]);
    link_wait(&link, WAIT_FOR_INPUT, INFINITY, &input);
    assert_true(link.input_ended);

    assert_int_equal(raise(SIGHUP), 0);
    link_wait(&link, 0, INFINITY, NULL);
    assert_int_equal(link.state, LINK_TOLD_TO_END);
    close(ends[0]);
    link_close(&link);
}

TEST(output_stops_short_of_blocking_and_the_idle_limit_holds_meanwhile)
{
    static const char much[1 << 21];
    Link link;
    int ends[2] = {-1, -1};
    assert_true(link_open(&link, 0.01) && pipe(ends) == 0);
    link.output = ends[1];
    assert_between(link_send(&link, much, sizeof much), 1, sizeof much - 1);
    while (link.state == LINK_OPEN)
        link_wait(&link, WAIT_FOR_OUTPUT, INFINITY, NULL);
    assert_int_equal(link.state, LINK_IDLE);

    close(ends[0]);
    close(ends[1]);
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    link.output = ends[1];
    assert_int_equal(link_send(&link, much, sizeof much), sizeof much);
    assert_int_equal(link.write_error, EPIPE);
    close(ends[1]);
    link_close(&link);
}

/* Three moves, and then more questions than any pipe holds the answers to. */
#define FLOOD "(echo rlr; yes help) 2>/dev/null"
#define SAVED "grep -qs '^game rlr' state/cratecrawl/boards/*"

TEST(a_reader_who_goes_loses_no_move)
{
    assert_program_prints(
        &(Launch){
            .script = AT_HOME FLOOD
            " | (cratecrawl --lines; echo $? >status) | grep -q 'Moves 3'; cat status; " SAVED},
        0, "0\n", "");
}

TEST(a_game_that_nobody_reads_is_saved_and_ends_at_a_signal)
{
    assert_program_prints(&(Launch){.script = AT_HOME "mkfifo unread; exec 3<>unread; " FLOOD
                                                      " | \"$CRATECRAWL\" --lines >unread &"
                                                      " until " SAVED
                                                      "; do sleep 1; done; kill -HUP $!; wait $!"},
                          0, "", "");
}

TEST(output_that_cannot_be_written_is_a_fault)
{
    ProgramResult outcome =
        program_run(&(Launch){.arguments = "--lines 1</dev/null", .input = "r\n"});
    assert_int_equal(outcome.status, 2);
    assert_contains(outcome.err, "cannot write the output");
    program_result_free(&outcome);
}

static void a_visitor_who_never_reads_is_idle(void **state)
{
    Hosted *host = *state;
    hosted_expect(host, "ann", "name Ann", NULL, 0, "Welcome");
    hosted_expect(host, "ann", "--lines", "rlr\n", 0, "Moves 3");
    hosted_configure(host, "[visitors]\nidle = 1\n");
    Launch launch = hosted_launch(host, "ann", "--lines");
    launch.arguments = NULL;
    launch.script = AT_HOME
        "mkfifo unread; exec 3<>unread; yes help 2>/dev/null | cratecrawl host host >unread";
    assert_program_prints(&launch, 0, "", "");
    hosted_configure(host, "");
    hosted_expect(host, "ann", "--lines", "", 0, "Moves 3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wait_ends_for_input_a_thread_a_signal_and_the_end_of_input),
        cmocka_unit_test(output_stops_short_of_blocking_and_the_idle_limit_holds_meanwhile),
        cmocka_unit_test(a_reader_who_goes_loses_no_move),
        cmocka_unit_test(a_game_that_nobody_reads_is_saved_and_ends_at_a_signal),
        cmocka_unit_test(output_that_cannot_be_written_is_a_fault),
        HOSTED_TEST(a_visitor_who_never_reads_is_idle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
