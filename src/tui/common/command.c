/* The table of commands, and the keys bound to them. */
#include "tui/common/command.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    PUZZLE = SCOPE_PUZZLE,
    DUNGEON = SCOPE_DUNGEON,
    LIST = SCOPE_LIST,
    BOARD = PUZZLE | DUNGEON,
    ANY = BOARD | LIST,
};

static const char moving[] = "Moving", undoing[] = "Taking back", solving[] = "The solver",
                  watching[] = "Replaying and copying", levels[] = "Levels",
                  lists[] = "In lists and pages", screen[] = "The screen", general[] = "Anywhere";

/* A, B, C, D, O and [ have no default meaning: an arrow key that is cut in two leaves them. */
static const CommandInfo commands[COMMAND_COUNT] = {
    [COMMAND_UP] = {"up", "Up k w 8", ANY, moving, "move up"},
    [COMMAND_DOWN] = {"down", "Down j s 2", ANY, moving, "move down"},
    [COMMAND_LEFT] = {"left", "Left h a 4", ANY, moving, "move left"},
    [COMMAND_RIGHT] = {"right", "Right l d 6", ANY, moving, "move right"},
    [COMMAND_RUN_UP] = {"run-up", "K Shift-Up", BOARD, moving, "run up"},
    [COMMAND_RUN_DOWN] = {"run-down", "J Shift-Down", BOARD, moving, "run down"},
    [COMMAND_RUN_LEFT] = {"run-left", "H Shift-Left", BOARD, moving, "run left"},
    [COMMAND_RUN_RIGHT] = {"run-right", "L Shift-Right", BOARD, moving, "run right"},
    [COMMAND_GO] = {"go", "g", BOARD, moving, "walk or send a crate"},
    [COMMAND_NEXT_CRATE] = {"next-crate", "Tab", BOARD, moving, "point at a crate"},
    [COMMAND_CONFIRM] = {"confirm", "Enter Space", ANY, moving, "choose, or pause"},
    [COMMAND_WAIT] = {"wait", ". 5", DUNGEON, moving, "wait, for 1 gold"},
    [COMMAND_TO_VAULT] = {"to-vault", "v", DUNGEON, moving, "travel to the vault"},
    [COMMAND_TO_STAIRS] = {"to-stairs", ">", DUNGEON, moving, "travel to the stairs"},
    [COMMAND_TO_GOLD] = {"to-gold", "x", DUNGEON, moving, "travel to gold"},
    [COMMAND_UNDO] = {"undo", "z u Backspace", BOARD, undoing, "undo a move"},
    [COMMAND_UNDO_PUSH] = {"undo-push", "Z U", BOARD, undoing, "undo the last push"},
    [COMMAND_REDO] = {"redo", "y Ctrl-R", BOARD, undoing, "redo"},
    [COMMAND_RESTART] = {"restart", "r", BOARD, undoing, "restart"},
    [COMMAND_BOOKMARK] = {"bookmark", "m", PUZZLE, undoing, "set or drop a bookmark"},
    [COMMAND_TO_BOOKMARK] = {"to-bookmark", "'", PUZZLE, undoing, "go to a bookmark"},
    [COMMAND_CHECK] = {"check", "c", BOARD, solving, "still solvable?"},
    [COMMAND_BACK] = {"back", "b", BOARD, solving, "back to last solvable"},
    [COMMAND_HINT] = {"hint", "t", BOARD, solving, "show the next push"},
    [COMMAND_SOLUTION] = {"solution", "T", BOARD, solving, "play the solution"},
    [COMMAND_LIVE] = {"live", "i", PUZZLE, solving, "check after each push"},
    [COMMAND_DEAD_SQUARES] = {"dead-squares", "X", PUZZLE, solving, "shade dead squares"},
    [COMMAND_NEXT] = {"next", "n", PUZZLE | LIST, levels, "next level"},
    [COMMAND_PREVIOUS] = {"previous", "p", PUZZLE | LIST, levels, "previous level"},
    [COMMAND_BROWSE] = {"browse", "o", ANY, levels, "levels, packs, dungeon"},
    [COMMAND_NOTES] = {"notes", "I", PUZZLE, levels, "about this level"},
    [COMMAND_BEST_RUNS] = {"best-runs", "S", DUNGEON, levels, "the best runs"},
    [COMMAND_HELP] = {"help", "? F1", ANY, general, "this help"},
    [COMMAND_CANCEL] = {"cancel", "Escape", ANY, general, "cancel"},
    [COMMAND_QUIT] = {"quit", "q", ANY, general, "save and quit"},
    [COMMAND_REPLAY] = {"replay", "R", PUZZLE, watching, "replay a solution"},
    [COMMAND_FASTER] = {"faster", "+ =", PUZZLE, watching, "replay faster"},
    [COMMAND_SLOWER] = {"slower", "-", PUZZLE, watching, "replay slower"},
    [COMMAND_COPY_BOARD] = {"copy-board", "Y", PUZZLE, watching, "copy the position"},
    [COMMAND_COPY_MOVES] = {"copy-moves", "M", PUZZLE, watching, "copy the moves"},
    [COMMAND_SEARCH] = {"search", "/", LIST, lists, "search the levels"},
    [COMMAND_PAGE_UP] = {"page-up", "PageUp", LIST, lists, "a page up"},
    [COMMAND_PAGE_DOWN] = {"page-down", "PageDown", LIST, lists, "a page down"},
    [COMMAND_FIRST] = {"first", "Home g", LIST, lists, "to the top"},
    [COMMAND_LAST] = {"last", "End G", LIST, lists, "to the bottom"},
    [COMMAND_THEME] = {"theme", "V", ANY, screen, "next theme"},
    [COMMAND_SQUARES] = {"squares", "f", BOARD, screen, "size of squares"},
    [COMMAND_CLOCK] = {"clock", "e", PUZZLE, screen, "show the clock"},
    [COMMAND_REDRAW] = {"redraw", "Ctrl-L", ANY, screen, "redraw"},
};

const CommandInfo *command_info(Command command)
{
    assert(command > COMMAND_NONE && command < COMMAND_COUNT);
    return &commands[command];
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
    Command command = COMMAND_UP;
    while (command < COMMAND_COUNT && strcmp(name, commands[command].name) != 0)
        command++;
    if (command == COMMAND_COUNT) {
        text_format(cause, "there is no command called '%s'", name);
        return false;
    }
    Key chosen[MAX_COMMAND_KEYS] = {NO_KEY};
    if (!parse_keys(keys, chosen, cause))
        return false;
    for (Command other = COMMAND_UP; other < COMMAND_COUNT; other++)
        if (commands[other].scopes & commands[command].scopes)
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
        parse_keys(commands[command].keys, bindings->keys[command], &cause);
    assert(cause.length == 0);
}

Command bindings_find(const Bindings *bindings, Scope scope, Key key)
{
    for (Command command = COMMAND_UP; command < COMMAND_COUNT; command++)
        if (commands[command].scopes & scope)
            for (size_t i = 0; i < MAX_COMMAND_KEYS && bindings->keys[command][i]; i++)
                if (bindings->keys[command][i] == key)
                    return command;
    return COMMAND_NONE;
}
