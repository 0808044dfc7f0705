/* An author's unsaved changes, kept in the store so that they outlast the program. */
#ifndef STORE_UNSAVED_H
#define STORE_UNSAVED_H

#include "store/store.h"

/* One new or changed level, or a run of unchanged ones. */
typedef struct {
    size_t number; /* among the levels as they were last saved, from 1; 0 for a new level */
    size_t kept;   /* how many unchanged levels start there; if 0, the rest describes one level */
    uint64_t was;  /* the fingerprint of the saved level that it replaces */
    Text rows, title, author, notes;
} UnsavedPart;

/* Zeroed, it is empty. */
typedef struct {
    uint64_t basis;     /* the fingerprint of all the levels as they were last saved */
    size_t current;     /* the level on show, from 0 */
    UnsavedPart *parts; /* the whole collection, in order */
    size_t count, capacity;
} UnsavedWork;

/* Adds a zeroed part, which stays where it is until the next is added. */
UnsavedPart *unsaved_add(UnsavedWork *work);
void unsaved_free(UnsavedWork *work);

/* One window's place for its unsaved work. Set `key`, which stands for the file being edited, and
 * zero the rest. Several windows may have one key, and none writes over another's work. */
typedef struct {
    uint64_t key;
    uint32_t number; /* which of the key's files is in use */
    Text body;       /* what this window last read or wrote there */
} UnsavedSlot;

/* Finds work that was left under the slot's key, and makes its file the slot's own. */
bool unsaved_load(Store *store, UnsavedSlot *slot, UnsavedWork *work);

bool unsaved_write(Store *store, UnsavedSlot *slot, const UnsavedWork *work);

/* Removes the slot's file, unless another window has written it since. */
void unsaved_remove(Store *store, UnsavedSlot *slot);

void unsaved_slot_free(UnsavedSlot *slot);

#endif
