/* A dungeon run: commands in, effects out.
 *
 * Every command that is obeyed goes into the run's record, and a saved run is opened by obeying
 * them again, so what is saved cannot drift from what is played. */
#ifndef GAME_DUNGEON_DUNGEON_RUN_H
#define GAME_DUNGEON_DUNGEON_RUN_H

#include "rules/history.h"
#include "store/runs/run_best.h"

enum { DUNGEON_HEARTS = 3 };

/* A command. The first five are the moves, so a Move can be cast to one. */
typedef enum {
    DUNGEON_UNDO = MOVE_WAIT + 1,
    DUNGEON_UNDO_PUSH,
    DUNGEON_REDO,
    DUNGEON_RESTART,
    DUNGEON_QUESTION, /* the solver was asked, which takes no turn but forfeits the vault's bonus */
} DungeonCommand;

typedef struct {
    bool obeyed;   /* if not, nothing changed */
    Events events; /* of the turn, if one was taken. After EVENT_STAIRS the next floor has begun */
    int32_t bites;
    bool opened, locked; /* what became of the stairs */
    bool stopped;        /* travel fell short, because of a bat */
    int32_t bonus;       /* gold paid for solving the vault unaided */
} DungeonEffect;

/* Read its fields freely, and change them only through these functions. */
typedef struct {
    DungeonRecord record;
    Position position;
    DungeonState state; /* the history's, but with the hearts that are really left */
    History *history;   /* of this floor: the stairs replace it */
    size_t visit;       /* which of the record's is going on */
    DungeonFloor floor; /* a copy of that visit's; the record owns its level */
    Text undone;        /* the moves that redo would play, the next one last */
    RunScore earlier;   /* turns and bats of the floors left behind */
} DungeonRun;

DungeonRun *dungeon_run_new(RunKey key);

/* Takes the record over and replays it. NULL if its logs do not fit its floors. */
DungeonRun *dungeon_run_replay(DungeonRecord *record);

void dungeon_run_free(DungeonRun *run);

DungeonEffect dungeon_run_do(DungeonRun *run, DungeonCommand command);

static inline DungeonEffect dungeon_run_move(DungeonRun *run, Move move)
{
    return dungeon_run_do(run, (DungeonCommand)move);
}

static inline bool dungeon_run_over(const DungeonRun *run)
{
    return run->state.hearts == 0;
}

static inline bool dungeon_run_stairs_open(const DungeonRun *run)
{
    return dungeon_stairs_open(&run->position, run->floor.level);
}

RunScore run_score(const DungeonRun *run);

/* Whether the solver has been asked anything, on any floor. */
bool dungeon_run_had_help(const DungeonRun *run);

#endif
