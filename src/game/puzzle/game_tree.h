/* The game on show and the lines that are kept beside it, as the tree that they are. */
#ifndef GAME_PUZZLE_GAME_TREE_H
#define GAME_PUZZLE_GAME_TREE_H

#include "game/puzzle/puzzle_state.h"

typedef struct {
    int bookmark;  /* its number in the record; 0 for the game on show */
    size_t length; /* in moves */
    size_t fork;   /* how many of those it shares with the line that it branches from */
    int32_t depth; /* 0 for the game on show, which is the root */
} Branch;

/* Each branch is followed by its own, in the order in which they leave it. */
typedef struct {
    Branch branches[1 + LAST_BOOKMARK];
    size_t count;
} GameTree;

GameTree game_tree_of(const OpenLevel *open);

/* It is good until the record changes. */
Message game_tree_name(const OpenLevel *open, const Branch *branch);

/* A new history of the branch, with its cursor where that was left. */
History *game_tree_history(const OpenLevel *open, const Branch *branch);

Provenance game_tree_provenance(const OpenLevel *open, const Branch *branch);

#endif
