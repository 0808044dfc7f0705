/* Binding keys to commands. */
#include "settings/bindings.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool parse_keys(const char *names, Key keys[MAX_COMMAND_KEYS], Text *cause)
{
    char *copy = memory_copy_string(names), *rest = NULL;
    const size_t before = cause->length;
    size_t count = 0;
    for (char *name = strtok_r(copy, " \t", &rest); name && cause->length == before;
         name = strtok_r(NULL, " \t", &rest)) {
        const Key key = key_parse(name);
        if (key == NO_KEY)
            text_format(cause, "there is no key called '%s'", name);
        else if (key == KEY_INTERRUPT || key == KEY_STOP)
            text_format(cause, "%s cannot be bound", key_name(key).text);
        else if (count == MAX_COMMAND_KEYS)
            text_format(cause, "a command takes at most %d keys", MAX_COMMAND_KEYS);
        else
            keys[count++] = key;
    }
    free(copy);
    return cause->length == before;
}

static void unbind(Key keys[MAX_COMMAND_KEYS], Key key)
{
    size_t kept = 0;
    for (size_t i = 0; i < MAX_COMMAND_KEYS; i++) {
        const Key candidate = keys[i];
        keys[i] = NO_KEY;
        if (candidate != key)
            keys[kept++] = candidate;
    }
}

bool bindings_set(Bindings *bindings, const char *name, const char *keys, Text *cause)
{
    const Command command = command_find(name, strlen(name));
    if (command == COMMAND_NONE) {
        text_format(cause, "there is no command called '%s'", name);
        return false;
    }
    Key chosen[MAX_COMMAND_KEYS] = {NO_KEY};
    if (!parse_keys(keys, chosen, cause))
        return false;
    for (Command other = COMMAND_UP; other < COMMAND_COUNT; other++)
        if (command_info(other)->scopes & command_info(command)->scopes)
            for (size_t i = 0; i < MAX_COMMAND_KEYS; i++)
                unbind(bindings->keys[other], chosen[i]);
    memcpy(bindings->keys[command], chosen, sizeof chosen);
    return true;
}

void bindings_default(Bindings *bindings)
{
    *bindings = (Bindings){0};
    Text cause = {0};
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++)
        parse_keys(command_info(command)->keys, bindings->keys[command], &cause);
    assert(cause.length == 0);
}

static Command find_exactly(const Bindings *bindings, Scope scope, Key key)
{
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++)
        if (command_info(command)->scopes & scope)
            for (size_t i = 0; i < MAX_COMMAND_KEYS && bindings->keys[command][i]; i++)
                if (bindings->keys[command][i] == key)
                    return command;
    return COMMAND_NONE;
}

static Command find(const Bindings *bindings, Scope scope, Key key)
{
    const Command command = find_exactly(bindings, scope, key);
    return command != COMMAND_NONE ? command
                                   : find_exactly(bindings, scope, key_on_latin_layout(key));
}

Command bindings_find(const Bindings *bindings, Scope scope, Key key)
{
    const Command command = find(bindings, scope, key);
    return command == COMMAND_NONE && scope == SCOPE_TESTING ? find(bindings, SCOPE_EDITOR, key)
                                                             : command;
}
