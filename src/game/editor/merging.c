/* A three-way merge of a level's parts. */
#include "game/editor/merging.h"

#include "store/disk/hash.h"

LevelHashes merging_hashes(const Revision *text)
{
    Text words = {0};
    revision_add_words(&words, text->notes);
    const LevelHashes hashes = {
        hash_string(HASH_START, text->rows), hash_string(HASH_START, text->title),
        hash_string(HASH_START, text->author), hash_string(HASH_START, text_string(&words))};
    text_free(&words);
    return hashes;
}

static bool join_part(const char **merged, const char *our_text, uint64_t ours, uint64_t theirs,
                      uint64_t base)
{
    if (ours == base || ours == theirs)
        return true;
    *merged = our_text;
    return theirs == base;
}

bool merging_join(Revision *merged, const Revision *ours, const Revision *theirs,
                  const LevelHashes *base)
{
    const LevelHashes a = merging_hashes(ours), b = merging_hashes(theirs);
    *merged = *theirs;
    merged->solutions = ours->solutions;
    return join_part(&merged->rows, ours->rows, a.rows, b.rows, base->rows) &&
           join_part(&merged->title, ours->title, a.title, b.title, base->title) &&
           join_part(&merged->author, ours->author, a.author, b.author, base->author) &&
           join_part(&merged->notes, ours->notes, a.notes, b.notes, base->notes);
}
