/* The first and last lines of every saved file: its kind and version, and a checksum. */
#ifndef STORE_DISK_ENVELOPE_H
#define STORE_DISK_ENVELOPE_H

#include <stdint.h>

#include "base/text.h"

typedef enum { ENVELOPE_SOUND, ENVELOPE_NEWER, ENVELOPE_DAMAGED } Envelope;

/* Puts the whole file in `bytes`, which is empty. */
void envelope_seal(Text *bytes, const char *kind, uint32_t version, const char *body);

/* Checks a file of this kind, in a version up to `newest`. If it is sound, appends its body and
 * sets `version`, which may be NULL. */
Envelope envelope_open(const Text *bytes, const char *kind, uint32_t newest, Text *body,
                       uint32_t *version);

#endif
