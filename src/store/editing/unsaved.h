/* An author's unsaved changes, kept in the store so that they outlast the program. */
#ifndef STORE_EDITING_UNSAVED_H
#define STORE_EDITING_UNSAVED_H

#include "store/disk/store.h"

/* A hash of each thing about a level that an author can change. */
typedef struct {
    uint64_t rows, title, author, notes;
} LevelHashes;

/* One new or changed level, or a run of unchanged ones. */
typedef struct {
    size_t number; /* among the levels as they were last saved, from 1; 0 for a new level */
    size_t kept;   /* how many unchanged levels start there; if 0, the rest describes one level */
    uint64_t was;  /* the fingerprint of the saved level that it replaces */
    LevelHashes base; /* of that level too; zeroed in work from version 1 */
    Text rows, title, author, notes, solutions;
} UnsavedPart;

/* Zeroed, it is empty. */
typedef struct {
    uint64_t source;    /* which levels these are, among all that have one key; or 0 */
    uint64_t basis;     /* the fingerprint of all the levels as they were last saved */
    uint64_t authors;   /* a hash of their authors, which that leaves out; 0 in version 1 */
    size_t saved_count; /* how many they were; 0 in version 1 */
    Text title;         /* a new one for the collection, or empty */
    size_t current;     /* the level on show, from 0 */
    UnsavedPart *parts; /* the whole collection, in order */
    size_t count, capacity;
} UnsavedWork;

/* Adds a zeroed part, which stays where it is until the next is added. */
UnsavedPart *unsaved_add(UnsavedWork *work);
void unsaved_free(UnsavedWork *work);

/* One window's place for its unsaved work. Set `key`, which stands for the file being edited, and
 * zero the rest. Several windows may have one key. Each holds a lock on the file that it uses, so
 * no other takes that work until the window has closed or died. */
typedef struct {
    uint64_t key;
    bool claimed;
    uint32_t number; /* which of the key's files has been claimed */
    int lock;        /* the descriptor that holds the claim, or -1 where locks do not work */
} UnsavedSlot;

/* What else is under a key. */
typedef struct {
    bool in_use;  /* by another window */
    bool waiting; /* left behind, and wanted */
} OtherWork;

/* Finds work that was left under the slot's key, and claims its file. With a `source` other than 0,
 * the work must have that source or this basis. */
bool unsaved_load(Store *store, UnsavedSlot *slot, uint64_t source, uint64_t basis,
                  UnsavedWork *work, OtherWork *other);

bool unsaved_write(Store *store, UnsavedSlot *slot, const UnsavedWork *work);

/* Removes the slot's file, if it has claimed one, and gives that up. */
void unsaved_remove(Store *store, UnsavedSlot *slot);

/* Leaves the slot's file for whoever comes next. */
void unsaved_release(Store *store, UnsavedSlot *slot);

#endif
