/* Saving into the file, or into the player's own pack. The store is locked meanwhile, so that two
 * windows cannot both find a file unchanged and then both replace it. */
#include "game/editor/editor_saving.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/rewrite.h"
#include "game/editor/merging.h"
#include "store/disk/disk.h"

/* What a file is to hold. */
typedef struct {
    LevelFile *file;
    const char *name;
    Revision *levels;
    size_t count;
    const char *title; /* NULL for the one that it has */
} SavePlan;

static void say_not_saved(LevelFileResult result, const SavePlan *plan, const Text *error,
                          Outcome *outcome)
{
    const bool own = plan->file->path && level_file_is_own_pack(plan->file->path);
    const Phrase other_way = own ? SAY_NOTHING : SAY_EDIT_OR_TO_PACK;
    outcome_say(outcome, result == LEVEL_FILE_CHANGED
                             ? SAY_EDIT_CHANGED_ON_DISK(plan->name, other_way)
                         : result == LEVEL_FILE_READ_ONLY
                             ? SAY_EDIT_READ_ONLY(plan->name, other_way)
                             : SAY_EDIT_NOT_SAVED(text_string(error), plan->name));
}

/* Says what would be lost, unless that is nothing or the author has been told. */
static bool warn_of_loss(EditorSource *source, const Problem *loss, Outcome *outcome)
{
    if (loss->line == 0 ||
        (loss->line == source->told_loss.line && strcmp(loss->cause, source->told_loss.cause) == 0))
        return false;
    source->told_loss = *loss;
    outcome->wants_second_press = true;
    outcome_say(outcome, SAY_EDIT_WOULD_LOSE(loss->line, loss->cause));
    return true;
}

static LevelFileResult write_file(LevelFile *file, const Text *bytes, const Policy *policy,
                                  Text *error)
{
    const char *refusal = policy_refuse_write(policy, file->path, bytes->length);
    if (refusal) {
        text_add(error, refusal);
        return LEVEL_FILE_FAILED;
    }
    if (level_file_is_own_pack(file->path))
        disk_make_parents(file->path);
    return level_file_replace(file, bytes, error);
}

/* Returns whether the file was saved, and otherwise says why not. */
static bool carry_out(const SavePlan *plan, EditorSource *source, const Policy *policy,
                      Outcome *outcome)
{
    LevelFile *file = plan->file;
    const OriginalFile original = {text_string(&file->bytes), file->bytes.length, file->collection,
                                   file->options};
    Text bytes = {0}, error = {0};
    Problem loss;
    LevelFileResult result = LEVEL_FILE_FAILED;
    const bool composed =
        rewrite_file(&bytes, &original, plan->title, plan->levels, plan->count, &loss, &error);
    const bool warned = composed && warn_of_loss(source, &loss, outcome);
    if (composed && !warned)
        result = write_file(file, &bytes, policy, &error);
    if (result != LEVEL_FILE_OK && !warned)
        say_not_saved(result, plan, &error, outcome);
    text_free(&bytes);
    text_free(&error);
    return result == LEVEL_FILE_OK;
}

static int64_t count_broken_solutions(const Revision *level)
{
    const size_t count =
        level->source ? collection_entry(level->source, level->origin).solution_count : 0;
    int64_t broken = 0;
    for (size_t i = 0; i < count; i++) {
        const Solution solution = collection_solution(level->source, level->origin, i);
        broken += !revision_keeps_solution(level, &solution);
    }
    return broken;
}

static void save_to_file(EditorSource *source, Edits *edits, const Policy *policy, Outcome *outcome)
{
    const SavePlan plan = {&source->file, source->name, memory_new(edits->count, sizeof(Revision)),
                           edits->count, edits->title};
    int64_t broken = 0;
    for (size_t i = 0; i < edits->count; i++) {
        plan.levels[i] = edits->levels[i].text;
        broken += count_broken_solutions(&plan.levels[i]);
    }
    if (carry_out(&plan, source, policy, outcome)) {
        edits_mark_saved(edits);
        outcome_say(outcome, SAY_EDIT_SAVED(source->name,
                                            message_if(broken, SAY_EDIT_SOLUTIONS_NOTED(broken))));
    }
    free(plan.levels);
}

static PackedLevel *find_packed(const EditorSource *source, size_t id)
{
    for (size_t i = 0; i < source->packed_count; i++)
        if (source->packed[i].id == id)
            return &source->packed[i];
    return NULL;
}

/* A level takes the place of what this window has made of it in the pack, if that is still there,
 * and otherwise goes at the end. Returns its index. */
static size_t place_in_pack(SavePlan *plan, const EditedLevel *level, const PackedLevel *packed,
                            bool *taken)
{
    for (size_t i = collection_count(plan->file->collection); packed && i-- > 0;) {
        const LevelHashes found = merging_hashes(&plan->levels[i]);
        Revision merged;
        if (!taken[i] && found.rows == packed->hashes.rows && found.title == packed->hashes.title &&
            merging_join(&merged, &level->text, &plan->levels[i], &packed->hashes)) {
            taken[i] = true;
            plan->levels[i] = merged;
            return i;
        }
    }
    plan->levels[plan->count] = level->text;
    return plan->count++;
}

static void note_packed(EditorSource *source, const EditedLevel *level)
{
    PackedLevel *packed = find_packed(source, level->id);
    if (!packed) {
        source->packed = memory_grow(source->packed, &source->packed_capacity,
                                     source->packed_count + 1, sizeof *packed);
        packed = &source->packed[source->packed_count++];
    }
    *packed = (PackedLevel){level->id, merging_hashes(&level->text)};
}

/* Sets the indexes of the levels that go into the pack, and returns how many they are. */
static size_t choose_for_pack(const Edits *edits, size_t *chosen)
{
    size_t count = 0;
    for (size_t i = 0; i < edits->count; i++)
        if (revision_changed(&edits->levels[i].text))
            chosen[count++] = i;
    if (count == 0)
        chosen[count++] = edits->current;
    return count;
}

static void add_to_pack(LevelFile *pack, EditorSource *source, Edits *edits, const Policy *policy,
                        Outcome *outcome)
{
    const size_t had = collection_count(pack->collection);
    SavePlan plan = {pack, OWN_PACK_NAME, memory_new(had + edits->count, sizeof(Revision)), had,
                     NULL};
    for (size_t i = 0; i < had; i++)
        plan.levels[i] = revision_of(pack->collection, i);
    bool *taken = memory_new(had, sizeof *taken);
    size_t *chosen = memory_new(edits->count, sizeof *chosen), on_show = 0;
    const size_t count = choose_for_pack(edits, chosen);
    for (size_t i = 0; i < count; i++) {
        const EditedLevel *level = &edits->levels[chosen[i]];
        const size_t index = place_in_pack(&plan, level, find_packed(source, level->id), taken);
        on_show = i == 0 || chosen[i] == edits->current ? index : on_show;
    }
    if (carry_out(&plan, source, policy, outcome)) {
        for (size_t i = 0; i < count; i++)
            note_packed(source, &edits->levels[chosen[i]]);
        source->pack_index = on_show;
        outcome_say(outcome, SAY_EDIT_SAVED_TO_PACK(count, OWN_PACK_NAME));
        if (edits->title == edits->saved_title)
            edits_mark_saved(edits);
        else
            outcome_say(outcome, SAY_EDIT_TITLE_STAYS);
    }
    free(chosen);
    free(taken);
    free(plan.levels);
}

/* The pack is read afresh each time, since other windows add to it too. */
static void save_to_pack(EditorSource *source, Edits *edits, const SessionContext *context,
                         Outcome *outcome)
{
    LevelFile pack = {0};
    Text error = {0};
    if (level_file_open_own_pack(&pack, &context->encoding, &error) == LEVEL_FILE_OK)
        add_to_pack(&pack, source, edits, context->policy, outcome);
    else
        say_not_saved(LEVEL_FILE_FAILED, &(SavePlan){.file = &pack, .name = OWN_PACK_NAME}, &error,
                      outcome);
    text_free(&error);
    level_file_close(&pack);
}

void editor_save(EditorSource *source, Edits *edits, const SessionContext *context,
                 Outcome *outcome)
{
    store_lock(context->store);
    if (source->file.path)
        save_to_file(source, edits, context->policy, outcome);
    else
        save_to_pack(source, edits, context, outcome);
    store_unlock(context->store);
}

void editor_save_to_pack(EditorSource *source, Edits *edits, const SessionContext *context,
                         Outcome *outcome)
{
    store_lock(context->store);
    if (source->file.path && level_file_is_own_pack(source->file.path))
        save_to_file(source, edits, context->policy, outcome);
    else
        save_to_pack(source, edits, context, outcome);
    store_unlock(context->store);
}
