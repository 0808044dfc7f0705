/* Choosing a name for levels that have no file, and going on in the pack that they become. */
#include "game/library/save_pack.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "store/packs/pack_keep.h"

enum { MOST_NUMBERED = 9999, NUMBER_ROOM = 5 };

bool save_pack_needed(const Shelf *shelf)
{
    return shelf->kind == SHELF_PIPED || shelf->kind == SHELF_PASTED;
}

SavedPack save_pack_as(const Policy *policy, const char *name, const Collection *collection,
                       bool replace)
{
    if (!pack_name_allowed(name))
        return (SavedPack){.fault = words_plain(SAY_BAD_PACK_NAME)};
    char *folder = packs_own_folder();
    if (!folder)
        return (SavedPack){.fault = words_plain(SAY_NO_HOME)};
    Text path = {0}, text = {0};
    text_format(&path, "%s/%s.sok", folder, name);
    SavedPack result = {.left_out = pack_keep_format(&text, collection)};
    result.fault = result.left_out == collection_count(collection)
                       ? words_plain(SAY_ALL_BROKEN)
                       : policy_refuse_write(policy, path.bytes, text.length);
    const int error = result.fault ? 0 : pack_keep(path.bytes, text.bytes, replace);
    if (error)
        result.fault = strerror(error);
    result.taken = error == EEXIST;
    text_free(&path);
    text_free(&text);
    free(folder);
    return result;
}

/* Makes "my-levels" of the title "My Levels!". */
static void propose_name(const Shelf *shelf, Text *name)
{
    bool apart = false;
    for (const char *at = collection_heading(shelf->collection).title;
         *at && name->length + 1 < PACK_NAME_MAX - NUMBER_ROOM; at++) {
        const bool usable = (unsigned char)*at < 0x80 && isalnum((unsigned char)*at);
        if (usable)
            text_format(name, "%s%c", apart && name->length > 0 ? "-" : "",
                        *at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        apart = !usable;
    }
    if (!pack_name_allowed(text_string(name))) {
        text_cut(name, 0);
        text_add(name, shelf->kind == SHELF_PIPED ? "piped" : "pasted");
    }
}

/* Tries NAME, NAME-2 and so on, and leaves in `name` the one that was free. */
static SavedPack keep_as_new(const Policy *policy, const Shelf *shelf, Text *name)
{
    const size_t stem = name->length;
    SavedPack result = {.fault = strerror(EEXIST), .taken = true};
    for (int number = 1; result.taken && number <= MOST_NUMBERED; number++) {
        text_cut(name, stem);
        if (number > 1)
            text_format(name, "-%d", number);
        Pack other;
        if (!packs_lookup(name->bytes, &other))
            result = save_pack_as(policy, name->bytes, shelf->collection, false);
        pack_free(&other);
    }
    return result;
}

static Shelf *open_kept(Library *library, Shelf *shelf, const char *name, Outcome *outcome)
{
    Pack pack;
    Shelf *kept = packs_lookup(name, &pack) ? library_pack_shelf(library, &pack) : NULL;
    pack_free(&pack);
    Text error = {0};
    if (kept && library_load(library, kept, &error)) {
        kept->index = shelf->index < collection_count(kept->collection) ? shelf->index : 0;
        if (library->current == shelf)
            library_choose(library, kept, kept->index);
        shelf->listed = false;
    } else {
        outcome_say(outcome, SAY_CANNOT_OPEN(text_string(&error)));
        kept = NULL;
    }
    text_free(&error);
    return kept;
}

Shelf *save_pack(Library *library, Shelf *shelf, Outcome *outcome)
{
    if (!save_pack_needed(shelf)) {
        outcome_say(outcome, SAY_NOTHING_TO_KEEP);
        return NULL;
    }
    char *folder = packs_own_folder();
    Text name = {0};
    propose_name(shelf, &name);
    const SavedPack result = keep_as_new(library->policy, shelf, &name);
    outcome_say(
        outcome,
        result.fault
            ? SAY_CANNOT_KEEP(library->policy->hides_paths || !folder ? message_of(SAY_NOTHING)
                                                                      : SAY_IN_FOLDER(folder),
                              result.fault ? result.fault : name.bytes)
            : SAY_PACK_KEPT(result.fault ? result.fault : name.bytes,
                            library->policy->hides_paths || !folder ? message_of(SAY_NOTHING)
                                                                    : SAY_IN_FOLDER(folder),
                            message_if(result.left_out > 0, SAY_LEFT_OUT(result.left_out))));
    Shelf *kept = result.fault ? NULL : open_kept(library, shelf, name.bytes, outcome);
    text_free(&name);
    free(folder);
    return kept;
}
