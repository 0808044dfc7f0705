/* Results, messages and progress. */
#include "cli/batch/output.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/scan.h"
#include "base/unicode.h"

enum { MESSAGE_MAX_BYTES = 8192, METER_COLUMNS = 40 };

static const double meter_interval = 0.1;

bool output_send(Text *text)
{
    fwrite(text_string(text), 1, text->length, stdout);
    text_cut(text, 0);
    return fflush(stdout) == 0 && !ferror(stdout);
}

void output_complain(const char *format, ...)
{
    char message[MESSAGE_MAX_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    Text clean = {0};
    unicode_add_clean(&clean, message, strlen(message));
    fprintf(stderr, "cratecrawl: %s\n", text_string(&clean));
    text_free(&clean);
}

void output_complain_lines(const char *lines)
{
    for (; *lines; lines = scan_next_line(lines))
        output_complain("%.*s", (int)scan_line_length(lines), lines);
}

void output_store_notices(Store *store)
{
    for (const char *notice; (notice = store_notice(store));)
        output_complain("%s", notice);
}

Meter meter_start(const char *verb, size_t total)
{
    return (Meter){.verb = verb, .total = total, .enabled = isatty(STDERR_FILENO)};
}

/* Drawn with carriage returns and spaces alone, which every terminal understands. */
void meter_show(Meter *meter, size_t done)
{
    if (!meter->enabled || clock_seconds() < meter->next)
        return;
    fprintf(stderr, "\r%s: %zu of %zu", meter->verb, done, meter->total);
    meter->shown = true;
    meter->next = clock_seconds() + meter_interval;
}

void meter_clear(Meter *meter)
{
    if (!meter->shown)
        return;
    fprintf(stderr, "\r%*s\r", METER_COLUMNS, "");
    meter->shown = false;
    meter->next = 0; /* draw it again at once, since the next task may take long */
}
