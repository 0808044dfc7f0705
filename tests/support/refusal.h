/* What the program does when it will not do as asked. */
#ifndef SUPPORT_REFUSAL_H
#define SUPPORT_REFUSAL_H

#include "support/program.h"

/* Fails the test unless it ends with status 2, nothing on stdout, and on stderr one line that
 * holds `part`. */
void assert_program_refuses(const Launch *launch, const char *part);

#endif
