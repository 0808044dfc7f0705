/* Visits to a host with no sshd: the test sets the two variables that sshd would.
 *
 * A visitor is named by one word, `who`, and their key is "ssh-ed25519 AAAA" and that word. */
#ifndef SUPPORT_HOSTED_H
#define SUPPORT_HOSTED_H

#include "base/text.h"
#include "support/pty.h"

typedef struct {
    char *home; /* the host's folder is host/ in it */
    Text auth, request;
} Hosted;

/* A level that the solver does not settle within a host's limits. */
extern const char hosted_hard_level[];

/* A setup and a teardown for cmocka, whose state is then a Hosted. */
int hosted_open(void **state);
int hosted_close(void **state);

#define HOSTED_TEST(name) cmocka_unit_test_setup_teardown(name, hosted_open, hosted_close)

void hosted_configure(const Hosted *host, const char *config);

/* How to start a visit; good until the next call. `request` may be NULL. The first two of its
 * variables are taken. */
Launch hosted_launch(Hosted *host, const char *who, const char *request);

/* Makes a visit with this input, which may be NULL. Fails the test unless it ends with `status`,
 * and prints `part` on either stream, and no path of the host's. Returns all that it printed, which
 * the caller frees. */
char *hosted_visit(Hosted *host, const char *who, const char *request, const char *input,
                   int status, const char *part);

/* The same, with nothing to free. */
void hosted_expect(Hosted *host, const char *who, const char *request, const char *input,
                   int status, const char *part);

/* Starts a visit on a terminal, and waits for some text. */
Pty *hosted_play(Hosted *host, const char *who, const char *request, const char *text);

/* Runs a sh script in the home, where it can call `cratecrawl`. It must end with 0. Returns its
 * output, which the caller frees. */
char *hosted_shell(const Hosted *host, const char *script);

#endif
