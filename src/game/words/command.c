/* Looking commands up in their table. */
#include "game/words/command.h"

#include <assert.h>
#include <string.h>

/* The table's short names for sets of scopes, for flags, and for the headings in help. */
enum {
    PUZZLE = SCOPE_PUZZLE,
    DUNGEON = SCOPE_DUNGEON,
    NESTS = SCOPE_NESTS,
    EDITOR = SCOPE_EDITOR,
    LIST = SCOPE_LIST,
    HISTORY = SCOPE_HISTORY,
    TESTING = SCOPE_TESTING,
    RUN = DUNGEON | NESTS,
    BOARD = PUZZLE | RUN,
    ANY = BOARD | EDITOR | LIST | HISTORY,
    FRONT_END = FLAG_FRONT_END,
    SCREEN_ONLY = FLAG_SCREEN_ONLY,
    LOOKS = FLAG_LOOKS,
    DRAWS = FLAG_DRAWS,
};

#define MOVING "Moving"
#define UNDOING "Taking back"
#define SOLVING "The solver"
#define LEVELS "Levels"
#define GENERAL "Anywhere"
#define WATCHING "Replaying and copying"
#define TIMELINE "In the history"
#define LISTS "In lists and pages"
#define SCREEN "The screen"

static const CommandInfo commands[COMMAND_COUNT] = {
#define COMMAND(id, ...) [COMMAND_##id] = {__VA_ARGS__},
#include "game/words/commands.def"
#undef COMMAND
};

static_assert(COMMAND_RIGHT - COMMAND_UP == MOVE_RIGHT && COMMAND_DOWN - COMMAND_UP == MOVE_DOWN &&
                  COMMAND_RUN_RIGHT - COMMAND_RUN_UP == MOVE_RIGHT &&
                  COMMAND_RUN_DOWN - COMMAND_RUN_UP == MOVE_DOWN,
              "steps and runs are in the order of Move");

const CommandInfo *command_info(Command command)
{
    assert(command > COMMAND_NONE && command < COMMAND_COUNT);
    return &commands[command];
}

bool command_has(Command command, CommandFlag flag)
{
    return commands[command].flags & flag;
}

Command command_find(const char *name, size_t length)
{
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++)
        if (strlen(commands[command].name) == length &&
            strncmp(commands[command].name, name, length) == 0)
            return command;
    return COMMAND_NONE;
}

static bool direction_from(Command up, Command command, Move *direction)
{
    if (command < up || command >= up + DIRECTIONS)
        return false;
    *direction = (Move)(command - up);
    return true;
}

bool command_step(Command command, Move *direction)
{
    return direction_from(COMMAND_UP, command, direction);
}

bool command_run(Command command, Move *direction)
{
    return direction_from(COMMAND_RUN_UP, command, direction);
}

bool command_pan(Command command, Move *direction)
{
    return direction_from(COMMAND_PAN_UP, command, direction);
}
