/* A run of nests: nine floors, the stairs between them, undo, and the score. Every command that is
 * obeyed goes into its record. */
#ifndef GAME_NESTS_NESTS_RUN_H
#define GAME_NESTS_NESTS_RUN_H

#include "rules/history.h"
#include "store/runs/nests_record.h"

enum {
    NESTS_START_HEARTS = 3,
    NESTS_MOST_HEARTS = 4,    /* only prizes take the player past the hearts of the start */
    NESTS_HEALING_FLOORS = 3, /* clearing every third floor but the last heals a wound */
    NESTS_CHECK_OIL = 3,
    NESTS_HINT_OIL = 8,
};

/* The score is points for gold and hearts, and a point for so much oil. */
enum { POINTS_PER_GOLD = 2, POINTS_PER_HEART = 10, OIL_PER_POINT = 4 };

/* Each command's value is its letter, in saved runs and in `--moves`. */
typedef enum {
    NESTS_UP = 'u',
    NESTS_DOWN = 'd',
    NESTS_LEFT = 'l',
    NESTS_RIGHT = 'r',
    NESTS_WAIT = '.',
    NESTS_FIRST_TOOL = 'a',
    NESTS_SECOND_TOOL = 'b',
    NESTS_QUIET_STAIR = '1',
    NESTS_LOUD_STAIR = '2',
    NESTS_UNDO = 'z',
    NESTS_UNDO_PUSH = 'p',
    NESTS_REDO = 'y',
    NESTS_RESTART = 'x',
    NESTS_PAY_CHECK = 'c', /* burns the oil for "Still solvable?", and takes no turn */
    NESTS_PAY_HINT = 'h',  /* likewise for a hint */
    NESTS_GIVE_UP = 'q',
} NestsCommand;

typedef enum {
    NESTS_PLAYING,
    NESTS_CHOOSING, /* the floor is cleared, and the next command takes a stair */
    NESTS_WON,
    NESTS_LOST,
} NestsPhase;

typedef struct {
    bool obeyed;   /* if not, nothing changed */
    Events events; /* of the turn, if one was taken */
    int32_t wounds;
    bool healed;
} NestsEffect;

/* Read its fields freely, and change them only through these functions. */
typedef struct {
    NestsRecord record;
    NestsPhase phase;
    const NestsFloor *floor; /* the record's latest */
    Level *level;
    Position position;
    NestsState state; /* the history's, but with the hearts and the oil that are really left */
    History *history; /* of this floor */
    int32_t turns, checks, hints; /* in the whole run, with those that were undone */
    int32_t wounds[NESTS_FLOORS]; /* on each floor */
    int32_t tools_won;
    NestsFloor stairs[STAIRS]; /* see nests_run_stair() */
} NestsRun;

NestsRun *nests_run_new(NestsKey key);

/* The same on a first floor that the caller has already made. */
NestsRun *nests_run_start(NestsKey key, const NestsFloor *first);

/* Plays a record again, on its own floors. NULL if its log does not fit them. */
NestsRun *nests_run_replay(const NestsRecord *record);

void nests_run_free(NestsRun *run);

/* Refuses any value that is not a command, and any command that does not fit the moment. */
NestsEffect nests_run_do(NestsRun *run, NestsCommand command);

/* The command that plays a step, a wait or a tool. */
NestsCommand nests_command_for(Move move);

/* What a move would bring about. `after` gets the game as it would then be. */
Events nests_run_foresee(const NestsRun *run, Move move, NestsSnapshot *after);

/* While the player is choosing: the floor that a stair leads to. It is made at the first call. */
const NestsFloor *nests_run_stair(NestsRun *run, Stair stair);

/* While the player is choosing: takes the stair to a floor that the caller has already made. */
NestsEffect nests_run_descend(NestsRun *run, const NestsFloor *floor);

/* The tool that the next one won would replace, or TOOL_NONE. */
ToolKind nests_run_tool_to_drop(const NestsRun *run);

static inline bool nests_run_over(const NestsRun *run)
{
    return run->phase == NESTS_WON || run->phase == NESTS_LOST;
}

/* The points that each thing brings. */
typedef struct {
    int32_t gold, oil, hearts;
} NestsPoints;

/* A lost run scores only its gold. */
NestsPoints nests_run_points(const NestsRun *run);

RunResult nests_run_result(const NestsRun *run);

#endif
