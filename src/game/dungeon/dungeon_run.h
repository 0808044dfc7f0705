/* A dungeon run: commands in, effects out. Every command that is obeyed goes into its record. */
#ifndef GAME_DUNGEON_DUNGEON_RUN_H
#define GAME_DUNGEON_DUNGEON_RUN_H

#include "rules/history.h"
#include "store/runs/dungeon_record.h"

enum { DUNGEON_HEARTS = 3 };

/* Each command's value is its letter in a saved run. So is that of a step or a wait. */
typedef enum {
    DUNGEON_UNDO = 'z',
    DUNGEON_UNDO_PUSH = 'Z',
    DUNGEON_REDO = 'y',
    DUNGEON_RESTART = 'R',
    DUNGEON_QUESTION = '?', /* the solver was asked: no turn, but it forfeits the vault's bonus */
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
    uint32_t earlier_turns, earlier_bats; /* on the floors left behind */
    uint32_t questions;
} DungeonRun;

DungeonRun *dungeon_run_new(RunKey key);

/* Takes the record over and replays it. NULL if its logs do not fit its floors. */
DungeonRun *dungeon_run_replay(DungeonRecord *record);

void dungeon_run_free(DungeonRun *run);

/* Refuses any value that is not a command. */
DungeonEffect dungeon_run_do(DungeonRun *run, DungeonCommand command);

static inline DungeonEffect dungeon_run_move(DungeonRun *run, Move move)
{
    return dungeon_run_do(run, (DungeonCommand)move_letter(move, false));
}

static inline bool dungeon_run_over(const DungeonRun *run)
{
    return run->state.hearts == 0;
}

static inline bool dungeon_run_stairs_open(const DungeonRun *run)
{
    return dungeon_stairs_open(&run->position, run->floor.level);
}

RunResult dungeon_run_result(const DungeonRun *run);

#endif
