/* A run of nests: its floors, the stairs between them, undo, and the score. Every command that is
 * obeyed goes into its record. */
#ifndef GAME_NESTS_NESTS_RUN_H
#define GAME_NESTS_NESTS_RUN_H

#include <string.h>

#include "rules/history.h"
#include "store/runs/nests_record.h"

enum {
    NESTS_START_HEARTS = 3,
    NESTS_MOST_HEARTS = 4,    /* only prizes take the player past the hearts of the start */
    NESTS_HEALING_FLOORS = 3, /* clearing every third floor but the last heals a wound, and in a
                               * daily of three floors, each */
    NESTS_CHECK_OIL = 3,
    NESTS_HINT_OIL = 8,
};

/* The score is points for gold or coins and for hearts, and a point for so much oil. */
enum { POINTS_PER_GOLD = 2, POINTS_PER_COIN = 5, POINTS_PER_HEART = 10, OIL_PER_POINT = 4 };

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

/* How one floor has gone. */
typedef struct {
    Supplies entered; /* as they were before its oil and its prize */
    int32_t turns, wounds;
    Text line; /* once it has been left: the commands that were not undone */
} FloorAccount;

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
    int32_t last_floor;
    FloorAccount accounts[NESTS_FLOORS];
    int32_t tools_won;
    NestsFloor stairs[STAIRS]; /* see nests_run_stair() */
} NestsRun;

NestsRun *nests_run_new(NestsKey key);

/* The same on a first floor that the caller has already made. */
NestsRun *nests_run_start(NestsKey key, const NestsFloor *first);

/* A run of one floor, of whatever number, as for a lesson or a replay. It cannot be saved. */
NestsRun *nests_run_visit(NestsKey key, const NestsFloor *floor, Supplies supplies);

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

/* Appends the commands on one of the floors so far, by its index, less those that were undone. */
void nests_run_line(const NestsRun *run, int32_t index, Text *line);

static inline int32_t nests_par(const NestsFloor *floor)
{
    return (int32_t)strlen(floor->proof);
}

/* About one of a run's floors, by its index. */
bool nests_run_has_cleared(const NestsRun *run, int32_t index);
int32_t nests_run_over_par(const NestsRun *run, int32_t index);

/* Under the second rules: the coins that the whole run has, on floors still to come too. */
int32_t nests_run_all_coins(const NestsRun *run);

/* What the lamp holds on a floor, if this much was left above it. Under the second rules half of
 * that is spilt on the stairs, so that it cannot pile up. */
int32_t nests_oil_on_entering(int32_t left, const NestsFloor *floor);

static inline bool nests_run_over(const NestsRun *run)
{
    return run->phase == NESTS_WON || run->phase == NESTS_LOST;
}

/* While such a run is going on, par's lines are kept from the player. */
static inline bool nests_run_is_ranked_daily(const NestsRun *run)
{
    return run->record.key.daily && run->record.key.attempt == 1;
}

/* The points that each thing brings. */
typedef struct {
    int32_t gold, oil, hearts;
} NestsPoints;

/* A lost run scores only its gold. */
NestsPoints nests_run_points(const NestsRun *run);

RunResult nests_run_result(const NestsRun *run);

#endif
