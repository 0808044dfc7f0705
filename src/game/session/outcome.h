/* What goes into a session, and what comes out. Both are plain data. */
#ifndef GAME_SESSION_OUTCOME_H
#define GAME_SESSION_OUTCOME_H

#include "game/words/words.h"
#include "rules/rule_set.h"

typedef enum {
    ACTION_COMMAND,
    ACTION_MOVES,      /* play `text`, LURD that the player typed, as if key by key */
    ACTION_PASTE,      /* `text` came from elsewhere: moves, or levels */
    ACTION_WALK,       /* walk to `place` */
    ACTION_SEND,       /* take the crate at `place` to `destination` */
    ACTION_INSPECT,    /* say what is at `place` */
    ACTION_READ_ROW,   /* say what is in row `number`, from 1 */
    ACTION_READ_BOARD, /* say what is in every row */
    ACTION_CHOOSE,     /* take up the piece that `command` draws, without drawing it */
    ACTION_DESCRIBE,   /* give the level `text`: a line of title, a line of author, and notes */
    ACTION_JUMP,       /* go to move `number` of the line on show; SIZE_MAX is its end */
    ACTION_SELECT,     /* show row `number` of the history, from 1 */
    ACTION_NAME,   /* give `text` as a name to this position, or to what the history has chosen */
    ACTION_IMPORT, /* take in the solutions and saved games of the SOURCE that `text` names */
    ACTION_EXPORT, /* write the player's for this pack to the new file that `text` names */
    ACTION_PRESS,  /* from here on: what the mouse did at `place`, which may be off the board */
    ACTION_DRAG,
    ACTION_RELEASE,
    ACTION_RIGHT_CLICK,
} ActionKind;

/* Directions and places are those of the Scene's board, which the player may have turned. */
typedef struct {
    ActionKind kind;
    Command command;
    char letter;   /* of the key that gave the command, in case squares have labels; or 0 */
    size_t number; /* which item of a list the command is for, from 1; or 0 for none */
    Place place, destination;
    const char *text;
    size_t length;
} Action;

static inline bool action_is_mouse(const Action *action)
{
    return action->kind >= ACTION_PRESS;
}

/* Whether the action changes nothing in the game. A key that is bound to nothing is such. */
static inline bool action_only_looks(const Action *action)
{
    if (action->kind == ACTION_COMMAND)
        return action->command == COMMAND_NONE || command_has(action->command, FLAG_LOOKS);
    return action->kind == ACTION_INSPECT || action->kind == ACTION_READ_ROW ||
           action->kind == ACTION_READ_BOARD;
}

/* Something that a session or a screen leaves to the application. */
typedef enum {
    CHOICE_NONE,
    CHOICE_LEVEL,  /* play the library's current level */
    CHOICE_RUN,    /* play the library's chosen kind of run */
    CHOICE_EDITOR, /* edit the library's current level */
    CHOICE_BROWSE_LEVELS,
    CHOICE_BROWSE_PACKS,
} Choice;

/* Zeroed, it is empty. Release it with outcome_clear(). */
typedef struct {
    bool ignored;            /* the action means nothing here */
    bool impossible;         /* there is no route for a walk, or for sending a crate */
    bool wants_second_press; /* it was only warned of, and the same again would do harm */
    bool wants_repeat; /* it was only warned of, as a spoiler, and the same again goes ahead */
    Events events;     /* of every move that was played */
    Messages said;
    Phrase page; /* unless SAY_NOTHING, the messages are the lines of a page with this title */
    Command page_rows; /* what opens one of that page's numbered rows; or COMMAND_NONE */
    Text clipboard;    /* text that the player asked to copy */
    Choice choice;
} Outcome;

/* Takes a Phrase or a Message. */
#define outcome_say(outcome, words) messages_say(&(outcome)->said, words)

/* Frees what it holds, and leaves it empty. */
static inline void outcome_clear(Outcome *outcome)
{
    messages_free(&outcome->said);
    text_free(&outcome->clipboard);
    *outcome = (Outcome){0};
}

#endif
