/* The state of a puzzle session, which the files of this folder share. */
#ifndef GAME_PUZZLE_PUZZLE_STATE_H
#define GAME_PUZZLE_PUZZLE_STATE_H

#include "game/library/library.h"
#include "game/puzzle/puzzle.h"
#include "game/puzzle/shortcuts.h"
#include "game/puzzle/thinking.h"
#include "game/session/job.h"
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

/* Shortening one of the level's solutions. */
typedef struct {
    OptimizerJob *shortener; /* while the work goes on */
    Metric metric;
    char *before, *after; /* `after` is NULL unless it is the shorter */
} Improvement;

/* Finding where a solution could save moves, and showing that. */
typedef struct {
    Job job; /* while it is busy, the next three are its own */
    const Level *level;
    char *solution; /* NULL until one is reviewed */
    Shortcuts shortcuts;
    bool shows_first; /* as soon as they are found */
    size_t shown;     /* how many of them have been */
} WinReview;

/* The history, while the player looks through it. That leaves the game alone. */
typedef struct {
    History *preview; /* of the selected row; NULL unless the history is open */
    size_t selected;
    bool veiled; /* the row is a spoiler, so the preview has none of its moves */
    bool marking;
    size_t mark;
} HistoryView;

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
    WinReview review;
    HistoryView view;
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

/* The game on show, forward or in reverse. */
static inline const History *open_level_game(const OpenLevel *open)
{
    return open->reverse.level ? open->reverse.history : open->puzzle.history;
}

/* That of the game on show. */
static inline Provenance open_level_provenance(const OpenLevel *open)
{
    return provenance_worse(puzzle_provenance(&open->puzzle),
                            open->reverse.level ? open->puzzle.record.reverse.provenance
                                                : PROVENANCE_UNAIDED);
}

/* The open level's entry. The level must have arrived. */
static inline Entry open_level_entry(const OpenLevel *open)
{
    return collection_entry(open->shelf->collection, open->index);
}

#endif
