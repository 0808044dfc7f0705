/* What batch commands print: results on stdout, messages and progress on stderr. */
#ifndef CLI_BATCH_OUTPUT_H
#define CLI_BATCH_OUTPUT_H

#include <stdbool.h>

#include "base/text.h"
#include "store/disk/store.h"

/* Prints the text on stdout at once, and empties it. False if it could not be written: the command
 * should then stop, and main() says why. */
bool output_send(Text *text);

/* Prints "cratecrawl: " and one line on stderr, without any control characters. */
void output_complain(const char *format, ...) PRINTF_LIKE(1, 2);

/* Prints each line as output_complain() would. Every line must end in a newline. */
void output_complain_lines(const char *lines);

/* Prints, as complaints, whatever the store has to tell the player. */
void output_store_notices(Store *store);

/* A line of progress, shown when stderr is a terminal. */
typedef struct {
    const char *verb;
    size_t total;
    double next; /* when to draw again */
    bool enabled, shown;
} Meter;

/* `verb` is a word such as "solving". Clear the meter before printing anything, and at the end. */
Meter meter_start(const char *verb, size_t total);
void meter_show(Meter *meter, size_t done);
void meter_clear(Meter *meter);

#endif
