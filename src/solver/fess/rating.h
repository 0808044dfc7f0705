/* How promising a position looks: a few small counts, packed so that a lower number is better and
 * earlier features outweigh later ones. Ratings only order a search. They never prune it. */
#ifndef SOLVER_FESS_RATING_H
#define SOLVER_FESS_RATING_H

#include <stdint.h>

typedef enum {
    FEATURE_LEFT,              /* the work left: stages of the plan, or crates to take back */
    FEATURE_CONNECTIVITY,      /* of open floor */
    FEATURE_ROOM_CONNECTIVITY, /* ways round a wall that crates close */
    FEATURE_OUT_OF_PLAN,       /* crates that the plan's next stages would shut in */
    FEATURE_HOTSPOTS,          /* pairs of crates in each other's way */
    FEATURE_OFF_GOAL,          /* crates off the goals */
    FEATURE_APPROACH,          /* steps from the nearest crate to where the plan wants one next */
    FEATURE_STILL_PACKED,      /* while planning, crates that have not left the goals */
    FEATURE_TIE,               /* a sum over the crates' cells, around TIE_MIDDLE */
    FEATURES,
} Feature;

typedef uint64_t Rating;

/* FEATURE_LEFT always comes first and FEATURE_TIE last, with room for six more between them. */
enum { MIDDLE_PLACES = 6, LEFT_BITS = 9, MIDDLE_BITS = 6, TIE_BITS = 12, TIE_MIDDLE = 2048 };
enum { RATING_BITS = LEFT_BITS + MIDDLE_PLACES * MIDDLE_BITS + TIE_BITS };

/* The two features that count most. */
static inline Rating rating_gist(Rating rating)
{
    return rating >> (RATING_BITS - LEFT_BITS - MIDDLE_BITS);
}

/* Where each feature stands in a rating, and the most that it can be: 0 if it is left out. */
typedef struct {
    int32_t shift[FEATURES], most[FEATURES];
} RatingScale;

/* `order` lists the features for the middle places. FEATURE_LEFT leaves a place empty. */
static inline RatingScale scale_from(const Feature order[MIDDLE_PLACES])
{
    RatingScale scale = {.most[FEATURE_TIE] = (1 << TIE_BITS) - 1};
    for (int32_t place = 0; place < MIDDLE_PLACES; place++) {
        scale.shift[order[place]] = TIE_BITS + (MIDDLE_PLACES - 1 - place) * MIDDLE_BITS;
        scale.most[order[place]] = (1 << MIDDLE_BITS) - 1;
    }
    scale.shift[FEATURE_LEFT] = RATING_BITS - LEFT_BITS;
    scale.most[FEATURE_LEFT] = (1 << LEFT_BITS) - 1;
    return scale;
}

/* One feature's part of a rating. A value out of range is clamped. */
static inline Rating scale_part(const RatingScale *scale, Feature feature, int32_t value)
{
    const int32_t most = scale->most[feature];
    return (Rating)(value < 0 ? 0 : value < most ? value : most) << scale->shift[feature];
}

static inline Rating scale_mask(const RatingScale *scale, Feature feature)
{
    return scale_part(scale, feature, INT32_MAX);
}

static inline Rating scale_rate(const RatingScale *scale, const int32_t features[FEATURES])
{
    Rating rating = 0;
#pragma GCC unroll 16
    for (Feature feature = 0; feature < FEATURES; feature++)
        rating |= scale_part(scale, feature, features[feature]);
    return rating;
}

#endif
