/* Driving the application in a test. */
#include "support/sitting.h"

#include "support/testing.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "formats/model/board.h"
#include "formats/read.h"
#include "grammar/choosing.h"
#include "grammar/requests.h"
#include "lines/sentences.h"
#include "support/scratch.h"

static const double patience = 120;

static void swap_characters(char *text, char from, char to)
{
    for (; (text = strchr(text, from)); text++)
        *text = to;
}

static const char *finish_answer(Sitting *sitting, Outcome *outcome)
{
    Session *session = sitting->application.session;
    const double deadline = clock_seconds() + patience;
    for (session_tick(session, clock_seconds(), outcome); session_busy(session);
         session_tick(session, clock_seconds(), outcome)) {
        assert_true(clock_seconds() < deadline);
        poll(&(struct pollfd){sitting->wake[0], POLLIN, 0}, 1, 100);
        for (char bytes[64]; read(sitting->wake[0], bytes, sizeof bytes) > 0;)
            continue;
    }
    session_prompt(session, outcome);
    session_caution(session, outcome);
    text_cut(&sitting->said, 0);
    sentences_add(&sitting->said, outcome);
    outcome_clear(outcome);
    return text_string(&sitting->said);
}

static Collection *read_collection(const char *levels)
{
    char *text = memory_copy_string(levels);
    swap_characters(text, '|', '\n');
    Collection *collection = collection_new();
    Text error = {0};
    if (read_levels(collection, "test", text, strlen(text), NULL, &error) != READ_OK)
        fail_msg("%s", text_string(&error));
    free(text);
    return collection;
}

static void start(Sitting *sitting, const SittingSetup *setup)
{
    static const char *const folders[] = {"XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS",
                                          "XDG_CACHE_HOME"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char *folder = scratch_path(sitting->home, folders[i]);
        setenv(folders[i], folder, 1);
        free(folder);
    }
    Opening opening = setup->opening;
    if (setup->levels) {
        opening.collection = read_collection(setup->levels);
        opening.name = "test";
    }
    sitting->policy = setup->policy;
    const SessionContext context = {
        .policy = &sitting->policy,
        .budget = {.seconds = setup->seconds > 0 ? setup->seconds : patience / 2,
                   .memory_mib = SOLVER_DEFAULT_MIB,
                   .positions = setup->positions},
        .think_seconds = setup->think_seconds,
        .wake_fd = sitting->wake[1],
        .real_time = setup->real_time};
    Outcome greeting = {0};
    application_open(&sitting->application, context, &opening, &greeting);
    finish_answer(sitting, &greeting);
}

static void close_application(Sitting *sitting)
{
    Text notices = {0};
    application_close(&sitting->application, &notices);
    text_free(&notices);
}

Sitting *sitting_open(const SittingSetup *setup)
{
    Sitting *sitting = memory_new(1, sizeof *sitting);
    sitting->owns_home = !setup->beside;
    sitting->home = setup->beside ? setup->beside->home : scratch_new();
    assert_int_equal(pipe(sitting->wake), 0);
    for (int end = 0; end < 2; end++)
        fcntl(sitting->wake[end], F_SETFL, O_NONBLOCK);
    start(sitting, setup);
    return sitting;
}

Sitting *sitting_with(const char *levels)
{
    return sitting_open(&(SittingSetup){.levels = levels});
}

void sitting_reopen(Sitting *sitting, const SittingSetup *setup)
{
    close_application(sitting);
    start(sitting, setup);
}

void sitting_close(Sitting *sitting)
{
    close_application(sitting);
    if (sitting->owns_home)
        scratch_free(sitting->home);
    close(sitting->wake[0]);
    close(sitting->wake[1]);
    text_free(&sitting->said);
    free(sitting);
}

const char *sitting_say(Sitting *sitting, const char *commands)
{
    char *copy = memory_copy_string(commands), *rest = NULL;
    for (char *line = strtok_r(copy, ";", &rest); line; line = strtok_r(NULL, ";", &rest)) {
        Outcome outcome = {0};
        const Command command = requests_obey(&sitting->application, line, &outcome);
        assert_int_not_equal(command, COMMAND_QUIT);
        if (command != COMMAND_NONE)
            session_do(sitting->application.session, &(Action){.command = command}, &outcome);
        choosing_follow(&sitting->application, outcome.choice, &outcome);
        finish_answer(sitting, &outcome);
    }
    free(copy);
    return text_string(&sitting->said);
}

const char *sitting_do(Sitting *sitting, Action action)
{
    Outcome outcome = {0};
    session_do(sitting->application.session, &action, &outcome);
    return finish_answer(sitting, &outcome);
}

void sitting_expect_board(const Sitting *sitting, const char *rows)
{
    const Session *session = sitting->application.session;
    Text board = {0};
    board_format(&board, session->level, session->position);
    text_cut(&board, board.length - 1);
    swap_characters(board.bytes, '\n', '|');
    assert_string_equal(board.bytes, rows);
    text_free(&board);
}
