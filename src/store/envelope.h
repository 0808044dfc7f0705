/* The first and last lines of every saved file: its kind and version, and a checksum. */
#ifndef STORE_ENVELOPE_H
#define STORE_ENVELOPE_H

#include "store/store.h"

typedef enum { ENVELOPE_SOUND, ENVELOPE_NEWER, ENVELOPE_DAMAGED } Envelope;

/* Puts the whole file in `bytes`, which is empty. */
void envelope_seal(Text *bytes, const StoreFile *file, const char *body);

/* If the file is sound, appends its body and sets `version`, which may be NULL. */
Envelope envelope_open(const Text *bytes, const StoreFile *file, Text *body, uint32_t *version);

#endif
