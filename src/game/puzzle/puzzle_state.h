/* The state of a puzzle session, which the files of this folder share. */
#ifndef GAME_PUZZLE_PUZZLE_STATE_H
#define GAME_PUZZLE_PUZZLE_STATE_H

#include "game/library/library.h"
#include "game/puzzle/puzzle.h"
#include "game/puzzle/shortcuts.h"
#include "game/puzzle/thinking.h"
#include "game/session/session_kind.h"

/* Moves being played for the player to watch. */
typedef struct {
    char *moves; /* NULL while nothing is */
    size_t length, played;
    History *history;      /* a replay's own, which leaves the game alone; NULL for the solver's */
    Provenance provenance; /* what the game becomes if the player takes a replay over */
    Messages caption;
    size_t choice, choices; /* which of the level's solutions a replay shows, and of how many */
    size_t marked_to;       /* the pushes from here up to this move are marked on the board */
    bool paused;
    double due; /* when the next move is */
} Playback;

/* The game that is played backward from the solved position. */
typedef struct {
    Level *level;   /* NULL unless it is the one on show */
    SessionOps ops; /* those of the forward game, with the ways of moving replaced */
    History *history;
} ReverseGame;

/* Shortening one of the level's solutions, and showing what that saved. */
typedef struct {
    OptimizerJob *shortener; /* while the work goes on */
    char *before, *after;    /* `after` is NULL unless it is the shorter */
    Shortcuts shortcuts;
    size_t shown; /* how many of the shortcuts have been */
} Improvement;

/* The solver's solution from the level's start, found when it is first chosen from the list. */
typedef struct {
    History *history; /* NULL until then; it stays at the start */
    SolverHelp help;
    Command wanted_for;
    char *moves; /* NULL until it is found */
} SolverSolution;

/* What lasts as long as one level is open. */
typedef struct {
    const Shelf *shelf;
    size_t index;
    uint32_t revision; /* of the shelf */
    bool arrived;      /* false while an endless level is being made */
    Problem problem;
    Puzzle puzzle;     /* its level is NULL unless the level has arrived and is playable */
    Par par;           /* zeroed if there is none; its moves are not kept */
    Command warned_of; /* the spoiler that the player has been warned of since the last move */
    size_t warned_number;
    KnownSolutions *solutions; /* for both ways of playing it */
    Thinking thinking;
    Playback playback;
    ReverseGame reverse;
    Improvement improvement;
    SolverSolution solver;
} OpenLevel;

typedef struct {
    Session session;
    const SessionOps *forward_ops; /* which reverse play puts back when it ends */
    Library *library;
    bool remembered; /* which level is current has been saved */
    int speed;       /* of playback, in steps from the usual */
    OpenLevel open;
} PuzzleSession;

/* The puzzle session that a session of SCOPE_PUZZLE is. */
static inline PuzzleSession *puzzle_session_of(Session *session)
{
    return (PuzzleSession *)session;
}

static inline const PuzzleSession *puzzle_session_read(const Session *session)
{
    return (const PuzzleSession *)session;
}

/* Whether the game on show is the forward one, and has been won. */
static inline bool open_level_won(const OpenLevel *open)
{
    return open->puzzle.level && !open->reverse.level && puzzle_solved(&open->puzzle);
}

/* The open level's entry. The level must have arrived. */
static inline Entry open_level_entry(const OpenLevel *open)
{
    return collection_entry(open->shelf->collection, open->index);
}

#endif
