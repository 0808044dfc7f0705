/* The pact that a run of nests is played under, by its second rules: one boon, and a bane for each
 * rank. nests.c has what each does. */
#ifndef RULES_PACT_H
#define RULES_PACT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    BOON_LID = 1 << 0,
    BOON_THUD = 1 << 1,
    BOON_STAMP = 1 << 2,
    BOON_TUSK = 1 << 3,
    BANE_RAGE = 1 << 4,
    BANE_ECHO = 1 << 5,
    BANE_STILL = 1 << 6,
    BANE_HEAVY = 1 << 7,
} PactTerm;

/* A set of PactTerm. */
typedef uint8_t Pact;

enum { NO_PACT = 0, PACT_BOONS = 0x0F, PACT_BANES = 0xF0, PACT_TERMS = 8, PACT_RANKS = 3 };

/* Whether a number is a pact that can be played. Lid would cancel rage, so they never meet. */
bool pact_is_sound(uint32_t pact);

/* From 1 to PACT_RANKS; 0 for NO_PACT. */
int32_t pact_rank(Pact pact);

/* How many pacts a rank has, and one of them by an index from 0. */
int32_t pact_count(int32_t rank);
Pact pact_at(int32_t rank, int32_t index);

const char *pact_term_name(PactTerm term);

typedef struct {
    char text[32];
} PactName;

/* Its boon and then its banes, as "lid-echo". */
PactName pact_name(Pact pact);

/* NO_PACT if none has this name. */
Pact pact_find(const char *name);

#endif
