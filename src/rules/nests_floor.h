/* A floor of nests as the player enters it, and a compact copy of a game on one. */
#ifndef RULES_NESTS_FLOOR_H
#define RULES_NESTS_FLOOR_H

#include "rules/nests.h"

enum { NESTS_FLOORS = 9, NESTS_BRIEF_FLOORS = 3, NESTS_MAX_PROOF = 120 };

typedef enum { STAIR_QUIET, STAIR_LOUD } Stair;
enum { STAIRS = STAIR_LOUD + 1 };

/* What the player is given for taking a stair. */
typedef struct {
    int32_t hearts, oil;
    ToolKind tool;
} Prize;

/* A plain value that owns no memory. */
typedef struct {
    int32_t number; /* from 1 to NESTS_FLOORS */
    Stair stair;    /* the one that leads here; the first floor counts as quiet */
    bool second_rules;
    Pact pact;
    Prize prize;
    int32_t oil; /* what entering adds to the lamp, apart from the prize */
    SquareSet floor, crates;
    Square player;
    int32_t nest_count;
    Nest nests[MAX_NESTS];
    /* Letters of "udlr." that cover every nest with no wound, within the floor's own oil. Its
     * length is the floor's par. */
    char proof[NESTS_MAX_PROOF + 1];
} NestsFloor;

/* Gives a square what a letter stands for: # rock, . floor, $ a crate, @ the player, or from 1 on
 * a nest's number. False if that cannot be. */
bool nests_floor_put(NestsFloor *floor, Square square, char letter);

/* The squares of its nests. */
SquareSet nests_floor_targets(const NestsFloor *floor);

/* The floor as a plain puzzle, with a target for each nest. The caller frees it. */
Level *nests_floor_level(const NestsFloor *floor);

/* The state on entering with exactly these supplies: the floor's oil and prize are not added. */
NestsState nests_floor_state(const NestsFloor *floor, Supplies supplies);

/* A position and its state in about a hundred bytes, for searches that keep many of them. */
typedef struct {
    SquareSet crates;
    Square player;
    uint32_t pushes;
    int32_t crates_home;
    NestsState state;
} NestsSnapshot;

NestsSnapshot nests_snapshot(const Position *position, const NestsState *state);

/* Plays a move on the snapshot, through move_apply(). */
Events nests_snapshot_play(NestsSnapshot *snapshot, const Level *level, Move move);

#endif
