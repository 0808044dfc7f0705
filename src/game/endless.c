/* The endless supply. */
#include "game/endless.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "formats/board.h"
#include "game/worker.h"

enum { ENDLESS_FORMAT = 1 };

struct Endless {
    Store *store;
    char file_name[32];
    StoreFile file;
    int wake_fd;
    uint32_t *seeds; /* of the levels supplied */
    size_t capacity;

    Worker worker;
    Recipe recipe; /* of the level to come */
    atomic_bool cancel;
    bool made;
    Generated generated;
};

static StoreResult recall(const Endless *endless, uint32_t *seed)
{
    static const char label[] = "seed ";
    Text body = {0};
    StoreResult result = store_read(endless->store, &endless->file, &body, NULL);
    if (result == STORE_FOUND) {
        char *end = NULL;
        const unsigned long long number = strncmp(text_string(&body), label, strlen(label)) == 0
                                              ? strtoull(body.bytes + strlen(label), &end, 10)
                                              : 0;
        if (end && strcmp(end, "\n") == 0 && number <= UINT32_MAX)
            *seed = (uint32_t)number;
        else
            result = store_set_aside(endless->store, &endless->file);
    }
    text_free(&body);
    return result;
}

void endless_remember(Endless *endless, size_t index)
{
    uint32_t saved = 0;
    store_lock(endless->store);
    const StoreResult result = recall(endless, &saved);
    if (result == STORE_ABSENT || (result == STORE_FOUND && saved != endless->seeds[index])) {
        char body[32];
        snprintf(body, sizeof body, "seed %" PRIu32 "\n", endless->seeds[index]);
        store_write(endless->store, &endless->file, body);
    }
    store_unlock(endless->store);
}

Endless *endless_new(Difficulty difficulty, Store *store, int wake_fd)
{
    Endless *endless = memory_new(1, sizeof *endless);
    endless->store = store;
    endless->wake_fd = wake_fd;
    snprintf(endless->file_name, sizeof endless->file_name, "endless-%s",
             difficulty_name(difficulty));
    endless->file = (StoreFile){endless->file_name, "endless", ENDLESS_FORMAT};
    endless->recipe = (Recipe){.seed = generate_fresh_seed(), .difficulty = difficulty};
    recall(endless, &endless->recipe.seed);
    return endless;
}

void endless_rest(Endless *endless)
{
    endless->cancel = true;
    worker_finish(&endless->worker);
    endless->cancel = false;
}

void endless_free(Endless *endless)
{
    if (!endless)
        return;
    endless_rest(endless);
    if (endless->made)
        generated_free(&endless->generated);
    free(endless->seeds);
    free(endless);
}

static void make_level(void *self)
{
    Endless *endless = self;
    while (!(endless->made =
                 generate_level(&endless->recipe, &endless->cancel, &endless->generated)) &&
           !endless->cancel)
        endless->recipe.seed = generate_next_seed(endless->recipe.seed);
}

static void add_level(Endless *endless, Collection *collection)
{
    const Recipe *recipe = &endless->recipe;
    const char *difficulty = difficulty_name(recipe->difficulty);
    Position start;
    position_start(&start, endless->generated.level);
    Text rows = {0}, title = {0}, notes = {0};
    board_format(&rows, endless->generated.level, &start);
    text_format(&title, "Seed %" PRIu32 ", generator %d", recipe->seed, GENERATOR_VERSION);
    text_format(&notes,
                "To make it again: cratecrawl generate --seed %" PRIu32 " --difficulty %s\n",
                recipe->seed, difficulty);

    const size_t index = collection_count(collection);
    endless->seeds = memory_grow(endless->seeds, &endless->capacity, index + 1, sizeof(uint32_t));
    endless->seeds[index] = recipe->seed;
    collection_add(collection,
                   &(Entry){.title = title.bytes, .notes = notes.bytes, .rows = rows.bytes});
    collection_add_solution(collection, &(Solution){.moves = endless->generated.solution});
    text_free(&rows);
    text_free(&title);
    text_free(&notes);
}

void endless_supply(Endless *endless, Collection *collection, size_t wanted)
{
    if (endless->worker.busy && !worker_done(&endless->worker, 0))
        return;
    worker_finish(&endless->worker);
    if (endless->made) {
        add_level(endless, collection);
        generated_free(&endless->generated);
        endless->made = false;
        endless->recipe.seed = generate_next_seed(endless->recipe.seed);
    }
    if (collection_count(collection) < wanted)
        worker_start(&endless->worker, make_level, endless, endless->wake_fd);
}
