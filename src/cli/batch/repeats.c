/* Finding repeated puzzles, by sorting the levels on their ids. */
#include "cli/batch/repeats.h"

#include <stdlib.h>

#include "base/memory.h"
#include "rules/identity.h"

typedef struct {
    PuzzleId id;
    size_t chosen; /* its place in the selection */
} ChosenPuzzle;

static int by_id_then_place(const void *one, const void *other)
{
    const ChosenPuzzle *a = one, *b = other;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return (a->chosen > b->chosen) - (a->chosen < b->chosen);
}

Repeat *repeats_find(const Selection *selection)
{
    const Collection *collection = selection->collection;
    ChosenPuzzle *puzzles = memory_new(selection_count(selection), sizeof *puzzles);
    size_t count = 0;
    for (size_t chosen = 0; chosen < selection_count(selection); chosen++) {
        const Entry entry = collection_entry(collection, selection_index(selection, chosen));
        Problem problem;
        Level *level = entry_level(&entry, &problem);
        if (level)
            puzzles[count++] = (ChosenPuzzle){identity_of(level), chosen};
        level_free(level);
    }
    qsort(puzzles, count, sizeof *puzzles, by_id_then_place);

    Repeat *repeats = memory_new(collection_count(collection), sizeof *repeats);
    for (size_t i = 0; i < collection_count(collection); i++)
        repeats[i].next = NO_REPEAT;
    for (size_t i = 1; i < count; i++) {
        if (puzzles[i].id == puzzles[i - 1].id) {
            const size_t index = selection_index(selection, puzzles[i].chosen);
            repeats[selection_index(selection, puzzles[i - 1].chosen)].next = index;
            repeats[index].seen_before = true;
        }
    }
    free(puzzles);
    return repeats;
}
