/* The commands that a player can give. commands.def has a row for each. */
#ifndef GAME_WORDS_COMMAND_H
#define GAME_WORDS_COMMAND_H

#include <stddef.h>

#include "rules/level.h"

typedef enum {
    COMMAND_NONE,
#define COMMAND(id, ...) COMMAND_##id,
#include "game/words/commands.def"
#undef COMMAND
    COMMAND_COUNT,
} Command;

/* Where a command means something. One key may serve two commands that share no scope. */
typedef enum {
    SCOPE_PUZZLE = 1 << 0,
    SCOPE_DUNGEON = 1 << 1,
    SCOPE_NESTS = 1 << 2,
    SCOPE_EDITOR = 1 << 3,
    SCOPE_LIST = 1 << 4,    /* the browser, help and other pages */
    SCOPE_HISTORY = 1 << 5, /* the screen of a level's lines of play and solutions */
    SCOPE_TESTING = 1 << 6, /* while the editor tests a level, these keys come before its own */
} Scope;

typedef enum {
    FLAG_FRONT_END = 1 << 0,   /* the front end carries it out, and no kind of game is given it */
    FLAG_SCREEN_ONLY = 1 << 1, /* it is about a picture, so --lines does not offer it */
    FLAG_LOOKS = 1 << 2,       /* it changes nothing in the game, so it interrupts nothing */
    FLAG_DRAWS = 1 << 3,       /* it is one of the editor's tools */
} CommandFlag;

typedef struct {
    const char *name; /* in the config file, and for --lines */
    const char *keys; /* the defaults, with spaces between */
    unsigned scopes, flags;
    const char *group; /* its heading in help */
    const char *help;
} CommandInfo;

const CommandInfo *command_info(Command command);

/* False for COMMAND_NONE. */
bool command_has(Command command, CommandFlag flag);

/* The command whose name is these `length` bytes, or COMMAND_NONE. */
Command command_find(const char *name, size_t length);

/* Whether the command is a step, and if so which way. */
bool command_step(Command command, Move *direction);

/* Whether the command is a run, and if so which way. */
bool command_run(Command command, Move *direction);

/* Likewise for a pan. */
bool command_pan(Command command, Move *direction);

#endif
