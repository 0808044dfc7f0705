/* The dungeon's rules: bats, gold, hearts, and stairs that a vault of crates keeps locked. */
#ifndef RULES_DUNGEON_H
#define RULES_DUNGEON_H

#include "rules/random.h"
#include "rules/rule_set.h"

enum { FLOOR_WIDTH = 32, FLOOR_WIDTH_WITH_VAULT = 40, FLOOR_HEIGHT = 20 };

/* Bats start one to a square, in six rooms of at most 8 x 6 squares. */
enum { MAX_BATS = 6 * 8 * 6, MAX_GOLD = 8 };

/* A bat hunts the player within this distance, counted as columns plus rows. */
enum { BAT_SIGHT = 4 };

/* The dungeon's state, apart from the player and the crates. Bats and gold stay in the order in
 * which they were placed. */
typedef struct {
    Random random;
    int32_t hearts, purse;
    bool bonus_open; /* solving the vault would pay: it has had no help, and has not paid yet */
    int32_t gold_count, bat_count;
    uint16_t gold[MAX_GOLD];
    uint16_t bats[MAX_BATS];
} DungeonState;

/* Version 1, which is the one that new runs use. */
extern const RuleSet dungeon_rule_set;

static inline Rules dungeon_rules(DungeonState *state)
{
    return (Rules){&dungeon_rule_set, state};
}

/* A floor as the player enters it. */
typedef struct {
    uint32_t number;    /* from 1 */
    Level *level;       /* a vault's doorway is its one barred square */
    DungeonState start; /* with no hearts and an empty purse: those come with the player */
} DungeonFloor;

void floor_free(DungeonFloor *floor);

/* Sets up the position and the state on entering. */
void floor_enter(const DungeonFloor *floor, int32_t hearts, int32_t purse, Position *position,
                 DungeonState *state);

/* The vault's doorway, or NO_SQUARE. */
Square floor_door(const DungeonFloor *floor);

/* The floor as a plain puzzle, for the solver: the crates must get home and the player must get
 * out of the vault. Bats cannot change whether that is possible. The caller frees it. */
Level *floor_puzzle(const DungeonFloor *floor);

/* False on a level without stairs. */
bool dungeon_stairs_open(const Position *position, const Level *level);

/* Undo: puts the state back to the snapshot, except for the hearts. Undoing a push also forfeits
 * the vault's bonus. */
void dungeon_restore(DungeonState *state, const DungeonState *snapshot, bool push_undone);

bool dungeon_bat_sees(const Level *level, Square bat, Square player);

/* The index in the state's list of the bat that is on a square, or -1. */
int32_t dungeon_find_bat(const DungeonState *state, Square square);

/* The index in the state's list of the gold that is on a square, or -1. */
int32_t dungeon_find_gold(const DungeonState *state, Square square);

#endif
