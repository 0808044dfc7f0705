/* A small, complete search over a few of the crates.
 *
 * Taking a crate off the board never makes a position harder. So a probe leaves most crates out,
 * and drops any other as soon as it can leave a given zone. If even then no line of play clears
 * the zone or brings the rest to goals, the position is dead. A spent budget proves nothing. */
#ifndef SOLVER_DEADLOCK_PROBE_H
#define SOLVER_DEADLOCK_PROBE_H

#include "solver/board/course.h"
#include "solver/deadlock/patterns.h"

typedef enum { PROBE_ALIVE, PROBE_UNSURE, PROBE_DEAD } ProbeResult;

typedef struct Probe Probe;

Probe *probe_new(Pool *pool, WorkCounter *counter, const Course *course, Patterns *patterns);

/* Searches from a settled state, expanding at most `budget` positions. */
ProbeResult probe_run(Probe *probe, const SearchState *state, const Word *zone, int32_t budget);

/* As probe_run(). If the state is dead, also strips it of every crate that the proof can do
 * without, and stores the rest as a pattern. */
ProbeResult probe_learn(Probe *probe, SearchState *state, const Word *zone, int32_t budget);

#endif
