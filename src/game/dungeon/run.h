/* A dungeon run: commands in, effects out.
 *
 * Every command that is obeyed goes into the run's record, and a saved run is opened by obeying
 * them again, so what is saved cannot drift from what is played. */
#ifndef GAME_DUNGEON_RUN_H
#define GAME_DUNGEON_RUN_H

#include "rules/history.h"
#include "store/runs/run_best.h"

enum { RUN_HEARTS = 3 };

/* A command. The first five are the moves, so a Move can be cast to one. */
typedef enum {
    RUN_UNDO = MOVE_WAIT + 1,
    RUN_UNDO_PUSH,
    RUN_REDO,
    RUN_RESTART,
    RUN_QUESTION, /* the solver was asked, which takes no turn but forfeits the vault's bonus */
} RunCommand;

typedef struct {
    bool obeyed;   /* if not, nothing changed */
    Events events; /* of the turn, if one was taken. After EVENT_STAIRS the next floor has begun */
    int32_t bites;
    bool opened, locked; /* what became of the stairs */
    bool stopped;        /* travel fell short, because of a bat */
    int32_t bonus;       /* gold paid for solving the vault unaided */
} Effect;

/* Read its fields freely, and change them only through these functions. */
typedef struct {
    RunRecord record;
    Position position;
    DungeonState state; /* the history's, but with the hearts that are really left */
    History *history;   /* of this floor: the stairs replace it */
    size_t visit;       /* which of the record's is going on */
    Floor floor;        /* a copy of that visit's; the record owns its level */
    Text undone;        /* the moves that redo would play, the next one last */
    RunScore earlier;   /* turns and bats of the floors left behind */
} Run;

Run *run_new(RunKey key);

/* Takes the record over and replays it. NULL if its logs do not fit its floors. */
Run *run_replay(RunRecord *record);

void run_free(Run *run);

Effect run_command(Run *run, RunCommand command);

static inline Effect run_move(Run *run, Move move)
{
    return run_command(run, (RunCommand)move);
}

static inline bool run_over(const Run *run)
{
    return run->state.hearts == 0;
}

static inline bool run_stairs_open(const Run *run)
{
    return dungeon_stairs_open(&run->position, run->floor.level);
}

RunScore run_score(const Run *run);

/* Whether the solver has been asked anything, on any floor. */
bool run_had_help(const Run *run);

#endif
