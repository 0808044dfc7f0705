/* The commands: one table gives each its config name, default keys and help. */
#ifndef TUI_COMMON_COMMAND_H
#define TUI_COMMON_COMMAND_H

#include "base/text.h"
#include "rules/level.h"
#include "tui/term/key.h"

/* In the order of help. The two sets of directions are in the order of Move. */
typedef enum {
    COMMAND_NONE,
    COMMAND_UP,
    COMMAND_DOWN,
    COMMAND_LEFT,
    COMMAND_RIGHT,
    COMMAND_RUN_UP,
    COMMAND_RUN_DOWN,
    COMMAND_RUN_LEFT,
    COMMAND_RUN_RIGHT,
    COMMAND_GO,
    COMMAND_NEXT_CRATE,
    COMMAND_CONFIRM,
    COMMAND_WAIT,
    COMMAND_TO_VAULT,
    COMMAND_TO_STAIRS,
    COMMAND_TO_GOLD,
    COMMAND_UNDO,
    COMMAND_UNDO_PUSH,
    COMMAND_REDO,
    COMMAND_RESTART,
    COMMAND_BOOKMARK,
    COMMAND_TO_BOOKMARK,
    COMMAND_CHECK,
    COMMAND_BACK,
    COMMAND_HINT,
    COMMAND_SOLUTION,
    COMMAND_LIVE,
    COMMAND_DEAD_SQUARES,
    COMMAND_NEXT,
    COMMAND_PREVIOUS,
    COMMAND_BROWSE,
    COMMAND_NOTES,
    COMMAND_BEST_RUNS,
    COMMAND_HELP,
    COMMAND_CANCEL,
    COMMAND_QUIT,
    COMMAND_REPLAY,
    COMMAND_FASTER,
    COMMAND_SLOWER,
    COMMAND_COPY_BOARD,
    COMMAND_COPY_MOVES,
    COMMAND_SEARCH,
    COMMAND_PAGE_UP,
    COMMAND_PAGE_DOWN,
    COMMAND_FIRST,
    COMMAND_LAST,
    COMMAND_THEME,
    COMMAND_SQUARES,
    COMMAND_CLOCK,
    COMMAND_REDRAW,
    COMMAND_COUNT,
} Command;

/* Where a command means something. One key may serve two commands that share no scope. */
typedef enum {
    SCOPE_PUZZLE = 1 << 0,
    SCOPE_DUNGEON = 1 << 1,
    SCOPE_LIST = 1 << 2, /* the browser, help and other pages */
} Scope;

typedef struct {
    const char *name; /* in the config file */
    const char *keys; /* the defaults, with spaces between */
    unsigned scopes;
    const char *group; /* its heading in help */
    const char *help;
} CommandInfo;

const CommandInfo *command_info(Command command);

/* Whether the command is a step, or a run, and if so which way. */
bool command_step(Command command, Move *direction);
bool command_run(Command command, Move *direction);

enum { MAX_COMMAND_KEYS = 8 };

/* Each command's keys. Unused places are at the end, and hold NO_KEY. */
typedef struct {
    Key keys[COMMAND_COUNT][MAX_COMMAND_KEYS];
} Bindings;

void bindings_default(Bindings *bindings);

/* Gives the named command exactly these keys, and takes them from any command that they would
 * clash with. On a fault it changes nothing, appends the cause and returns false. */
bool bindings_set(Bindings *bindings, const char *name, const char *keys, Text *cause);

Command bindings_find(const Bindings *bindings, Scope scope, Key key);

#endif
