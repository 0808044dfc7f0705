/* A player sitting at the application, without a terminal: commands go in as --lines has them, and
 * the words come back. The store is in a scratch folder. */
#ifndef SUPPORT_SITTING_H
#define SUPPORT_SITTING_H

#include <string.h>

#include "game/application.h"
#include "game/session/session_kind.h"

typedef struct {
    Application application;
    Policy policy;
    char *home;
    bool owns_home;
    int wake[2];
    Text said; /* the answer to the last command given, or the greeting */
} Sitting;

typedef struct {
    const char *levels;    /* as a file has them, with | for a newline; or NULL for none */
    Opening opening;       /* its collection is made from `levels` */
    const Sitting *beside; /* another window, whose store this one shares; or NULL */
    Policy policy;
    double seconds;       /* for the solver; 0 is long enough for any small level */
    uint64_t positions;   /* for the solver, or 0 */
    double think_seconds; /* or 0 */
    bool real_time;
} SittingSetup;

Sitting *sitting_open(const SittingSetup *setup);

/* Opens these levels with nothing else set. */
Sitting *sitting_with(const char *levels);

/* Closes the application as a quit does, and opens it again on the same store. */
void sitting_reopen(Sitting *sitting, const SittingSetup *setup);

void sitting_close(Sitting *sitting);

/* Gives commands, which have ; between them, and waits for each answer. Returns the last answer. */
const char *sitting_say(Sitting *sitting, const char *commands);

/* Gives one action, and returns its answer likewise. */
const char *sitting_do(Sitting *sitting, Action action);

/* The board on show, as XSB rows with | between them. */
void sitting_expect_board(const Sitting *sitting, const char *rows);

/* The answer to the last of the commands has these words, or lacks them. */
#define assert_says(sitting, commands, words) assert_contains(sitting_say(sitting, commands), words)
#define assert_never_says(sitting, commands, words)                                                \
    assert_null(strstr(sitting_say(sitting, commands), words))

#endif
