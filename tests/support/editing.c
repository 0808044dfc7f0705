/* Driving the editor in a test. */
#include "support/editing.h"

#include "support/testing.h"

#include <string.h>

#include "base/clock.h"
#include "settings/bindings.h"

static Session *open_file(SessionContext *context, Library *library, const void *path,
                          Outcome *outcome)
{
    EditorSource source;
    Text error = {0};
    assert_int_equal(editor_source_open_file(&source, path, &(Encoding){0}, &error), LEVEL_FILE_OK);
    return editor_session_open(context, library, &source, outcome);
}

Sitting *editing_open(const char *path, const SittingSetup *setup)
{
    SittingSetup full = setup ? *setup : (SittingSetup){0};
    full.opening = (Opening){.open = open_file, .argument = path};
    return sitting_open(&full);
}

void editing_reopen(Sitting *sitting, const char *path)
{
    sitting_reopen(sitting, &(SittingSetup){.opening = {.open = open_file, .argument = path}});
}

static Action action_of(const Sitting *sitting, char character)
{
    Bindings bindings;
    bindings_default(&bindings);
    const Key key = character == '\n'     ? KEY_RETURN
                    : character == '\033' ? KEY_ESCAPE
                    : character == '\004' ? KEY_CTRL | 'd'
                                          : character;
    const Command command =
        bindings_find(&bindings, session_scope(sitting->application.session), key);
    assert_int_not_equal(command, COMMAND_NONE);
    return (Action){.command = command};
}

static void press(Sitting *sitting, char key)
{
    Outcome outcome = {0};
    const Action action = action_of(sitting, key);
    session_do(sitting->application.session, &action, &outcome);
    session_tick(sitting->application.session, clock_seconds(), &outcome);
    outcome_clear(&outcome);
}

void editing_type_ahead(Sitting *sitting, const char *keys)
{
    for (; *keys; keys++)
        press(sitting, *keys);
}

const char *editing_type(Sitting *sitting, const char *keys)
{
    for (; keys[1]; keys++)
        press(sitting, *keys);
    return sitting_do(sitting, action_of(sitting, *keys));
}

const Editor *editing_state(const Sitting *sitting)
{
    return editor_session_read(sitting->application.session);
}

void editing_expect(const Sitting *sitting, const char *rows)
{
    Text board = {0};
    text_add(&board, editor_current(editing_state(sitting))->text.rows);
    text_cut(&board, board.length - 1);
    for (char *end = board.bytes; (end = strchr(end, '\n'));)
        *end = '|';
    assert_string_equal(board.bytes, rows);
    text_free(&board);
}
