/* A run of a roguelike, of whatever kind, and the table that describes a kind.
 *
 * A run is saved as its floors and a log, with a letter for each command that was obeyed. It is
 * opened by obeying them again, so what is saved cannot drift from what is played. */
#ifndef GAME_RUN_RUN_H
#define GAME_RUN_RUN_H

#include "store/runs/run_files.h"

typedef struct RunPlay RunPlay; /* see run_session.h */

/* `game` is the kind's own state. */
typedef struct {
    const char *name;  /* of its subcommand and its rule set */
    const char *title; /* in a host's tables */
    const char *label; /* in the list of packs */
    const char *about, *help;
    bool takes_pacts;
    bool classic;       /* it comes last in the list of packs */
    bool seeds_in_turn; /* the run after this one has the next seed, and not a fresh one */
    const RunFiles *files;
    const RunPlay *play;

    /* Optional. The key of the daily run of a date, if that is more than the date for a seed. */
    RunKey (*daily_key)(uint32_t date);
    void *(*start)(RunKey key, uint32_t attempt, bool daily);
    /* Parses the body of a file of any version, and replays it. */
    RunParse (*read)(const char *body, uint32_t version, void **game);
    /* Appends a heading, and from the first "floor" line on, the floors and the "log" lines. */
    void (*format)(const void *game, Text *body);
    void (*free)(void *game);

    /* False, with nothing changed, if the letter is no command, or does not fit the moment. */
    bool (*obey)(void *game, char letter);
    RunResult (*result)(const void *game);
    /* Optional. Of two windows that have gone different ways in one attempt, whether `ours` is to
     * stand. Otherwise the one that was saved first does. */
    bool (*outranks)(const void *ours, const void *saved);
} RunKind;

/* With no game, it is no run. */
typedef struct {
    const RunKind *kind;
    void *game;
} Run;

/* Reads the body of a file of this release. It is no run if that fails. */
Run run_read(const RunKind *kind, const char *body);

/* The body of its file, for the caller to free. */
char *run_format(Run run);

void run_free(Run run);

static inline RunResult run_result(Run run)
{
    return run.kind->result(run.game);
}

/* Whether one body is the same attempt as the other, at the same point or further on. */
bool run_continues(const char *body, const char *earlier);

/* Whether the run's commands, given afresh on the floors that its seed makes, come to this run. */
bool run_is_genuine(Run run);

RunKey run_daily_key(const RunKind *kind, uint32_t date);

/* Whether a seed could be a daily's. */
bool run_seed_is_date(uint32_t seed);

/* A key for a new run: one that follows `last`, unless that is NULL. It is never a daily's. */
RunKey run_next_key(const RunKind *kind, const RunKey *last);

#endif
