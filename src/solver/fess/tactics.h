/* The choices that shape one round of feature-space search.
 *
 * No one setting suits all levels, and a search that has gone wrong seldom recovers, so many short
 * rounds with different tactics beat one long one. None of this bears on soundness. */
#ifndef SOLVER_FESS_TACTICS_H
#define SOLVER_FESS_TACTICS_H

#include <stdbool.h>

#include "solver/fess/rating.h"

/* A set of advisors has a bit for each of these, and one for each Feature: that advisor wants a
 * macro move that improves its feature. */
typedef enum {
    ADVISOR_OPENING = FEATURES, /* moves a crate that keeps two regions apart */
    ADVISOR_NEW_CELL,           /* fills a cell that is empty all over the feature cell */
    ADVISOR_NEW_CRATE,          /* empties a cell that is full all over the feature cell */
    ADVISOR_BETTER,             /* improves the rating */
    ADVISOR_NEXT_CRATE,         /* does so with the crate that the plan may want next */
} Advisor;

/* How a feature-space search orders its work. */
typedef struct {
    RatingScale scale;
    Rating feature_cell_mask; /* the features that tell feature cells apart */
    bool costs_add_up;        /* along a path, for as long as it stays in one feature cell */
    bool cell_by_own_rating;  /* choose a feature cell by it, not by the best on the path */
    uint32_t advisors;
    uint32_t bold; /* the advisors that may choose a move that splits a region */
} FessParams;

typedef struct {
    FessParams params;
    uint32_t seed;
    int32_t clearance;   /* a start is a sink if it is at least this far from every goal */
    bool sinks_anywhere; /* so is any other cell that far away */
    int32_t jitter;      /* how much chance there is in which crate goes first */
    bool by_macro;       /* order crates by their macro moves, not by distance to a start */
    bool near_sinks;     /* it takes the nearest sink, not the furthest */
    bool sinks_only;     /* while a sink is free, a crate on another start is not done */
    bool far_by_walking; /* a crate's distance from the goals is the walk, not its steps */
} PlannerParams;

typedef struct {
    FessParams params;
    uint32_t seed;
    int32_t fault_cost; /* the stages lost for each crate that a stage lacks, or shuts in */
    bool tidy; /* clear crates early from where the plan will not want them: see evaluator.c */
    bool suspicious;                  /* probe positions whose subtrees get nowhere */
    int32_t urgency, distance, noise; /* their weights in FEATURE_TIE */
} PackerParams;

typedef struct {
    PlannerParams planning;
    PackerParams packing;
    uint32_t planning_percent; /* the most of the round that goes to making its plan */
} Tactics;

/* Seed 0 gives the tactics that do best on their own. Any other draws them at random.
 * `plannable` says whether a plan has been found that takes every crate back to a start. */
Tactics tactics_draw(uint32_t seed, bool plannable);

/* A number from 0 to `count` - 1 that depends only on the seed and on `index`. */
int32_t tactics_noise(uint32_t seed, int32_t index, int32_t count);

#endif
