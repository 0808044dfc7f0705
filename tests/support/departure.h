/* A game that leaves a known solution as a player might, and is solvable by construction: it
 * carries a witness, a way to win that is checked at each change and never shown to the solver. */
#ifndef SUPPORT_DEPARTURE_H
#define SUPPORT_DEPARTURE_H

#include "game/session/known_solutions.h"
#include "rules/random.h"

typedef enum {
    DEPART_HARMLESS,  /* up to three pushes that can be taken back */
    DEPART_REORDER,   /* four of the solution's next 12 trips, out of turn */
    DEPART_ELSEWHERE, /* 20 of its next 60, as when one does another room first */
    DEPART_DRIFT,     /* six harmless pushes, with some of the solution's trips between them */
    DEPARTURES,
} DepartureKind;

typedef struct {
    Position position;
    Text moves;   /* from the start to the position */
    Text witness; /* from the position to the win */
} Departure;

/* Follows the solution for 5% to 60% of its trips, and then departs as far as the level allows. */
Departure departure_make(const Level *level, const char *solution, DepartureKind kind,
                         Random *random);
void departure_free(Departure *departure);

#endif
