/* The bytes that a terminal sends for one key or mouse report: where they end, and how xterm would
 * have spelled them. */
#ifndef TUI_TERM_SEQUENCE_H
#define TUI_TERM_SEQUENCE_H

#include <stdbool.h>
#include <stddef.h>

enum { BYTE_ESC = 0x1B, SEQUENCE_MAX_BYTES = 24 };

/* An escape sequence, a UTF-8 character or a single byte, or the start of one. */
typedef struct {
    char bytes[SEQUENCE_MAX_BYTES + 1]; /* terminated */
    size_t length;
} KeySequence;

/* Whether ESC and this byte start a control string: a reply from the terminal, such as DCS. */
bool sequence_opens_control_string(char byte);
bool sequence_is_control_string(const KeySequence *sequence);

/* Whether a control string that was never finished is more likely Escape and a few typed keys. */
bool sequence_could_be_typed(const KeySequence *sequence);

/* Whether the byte can go on an unfinished sequence. If not, it belongs to whatever comes next. */
bool sequence_accepts(const KeySequence *sequence, char byte);

/* One that grows too long keeps only its start and its last two bytes, and will never be a key. */
void sequence_add(KeySequence *sequence, char byte);

bool sequence_is_complete(const KeySequence *sequence);

/* Respells a complete sequence from rxvt, st, Konsole or the Linux console as xterm sends that key.
 * Returns false for one that can be neither a key nor a mouse report. */
bool sequence_to_xterm(KeySequence *sequence);

/* Whether to believe a terminfo capability, such as "key_f1". `value` is NULL if the entry lacks
 * it. */
bool sequence_trusts_terminfo(const char *name, const char *value);

#endif
