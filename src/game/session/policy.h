/* What the player is allowed to do, and who hears of their results.
 *
 * cli/ makes one Policy, and the rest of the program obeys it without knowing whether it runs on
 * the player's own machine or on a host. A zeroed Policy forbids nothing. */
#ifndef GAME_SESSION_POLICY_H
#define GAME_SESSION_POLICY_H

#include "solver/solver.h"

#include "base/text.h"
#include "formats/model/limits.h"

typedef struct {
    bool hides_paths; /* no path of this machine may be shown, or be named by the player */
    bool forbids_suspend;
    double idle_seconds; /* the game saves and ends after this long without input; or 0 */
    bool resumes;        /* told nothing else, the game opens the kind that was last played */

    InputLimit input; /* on pasted levels; zeroed for the usual one */

    /* Ceilings on any search, whatever the settings say. 0 is none. */
    double most_seconds;
    uint32_t most_mib, most_threads;
    bool low_priority;     /* background threads give way to every other program */
    bool forbids_thinking; /* there is no search that the player has not asked for */
    bool frees_searches;   /* a search that ran out of budget is not kept in memory to be resumed */

    /* Each function may be NULL, and is given `context`. */
    void *context;

    /* As policy_refuse_write(). */
    const char *(*refuse_write)(void *context, const char *path, size_t length);

    /* Called on a search's own thread before it starts. It may wait for a turn until `cancel` is
     * set. If it returns false, the search is not run. */
    bool (*begin_search)(void *context, const atomic_bool *cancel);

    /* Called on the same thread after each search that was run. */
    void (*end_search)(void *context);

    /* A level was solved without help. */
    void (*level_solved)(void *context, const Level *level, const char *moves);

    /* A daily run ended. It is of the named kind, and `saved` is the body of its file. */
    void (*daily_ended)(void *context, const char *kind_name, const char *saved);

    /* Appends the tables of results that are shared with other players, as lines. */
    void (*shared_tables)(void *context, Text *lines);

    /* Appends the name of the player in a row of a day's table, from 1, and the body of their run's
     * file. If there is none it appends nothing. */
    void (*shared_run)(void *context, const char *kind_name, uint32_t date, size_t row, Text *name,
                       Text *saved);
} Policy;

/* The budget, cut down to the policy's ceilings. */
Budget policy_limit(const Policy *policy, Budget budget);

InputLimit policy_input_limit(const Policy *policy);

/* Call it before creating or replacing a file of `length` bytes outside the store, which asks by
 * itself. Returns NULL if that is allowed, or else why not, as a clause for the player. */
const char *policy_refuse_write(const Policy *policy, const char *path, size_t length);

/* Call it at the start of a background thread that is no search, such as one that makes levels. */
void policy_give_way(const Policy *policy);

/* Whether a search may start now. If so, call policy_end_search() after it. */
bool policy_begin_search(const Policy *policy, const atomic_bool *cancel);
void policy_end_search(const Policy *policy);

#endif
