/* The solver's findings, in a file for each board. */
#include "store/records/findings.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "store/disk/fields.h"
#include "store/disk/hash.h"

enum { NAME_SIZE = sizeof "found/" + HASH_DIGITS };

static StoreFile file_of(uint64_t board, char name[NAME_SIZE])
{
    snprintf(name, NAME_SIZE, "found/%016" PRIx64, board);
    return (StoreFile){name, "found", 1};
}

Findings findings_load(Store *store, uint64_t board)
{
    char name[NAME_SIZE];
    const StoreFile file = file_of(board, name);
    Text body = {0};
    store_read_cache(store, &file, &body);
    const char *at = text_string(&body);
    uint32_t sought = 0;
    fields_take_count(&at, "sought", 1, &sought);
    const Findings findings = {sought > 0, fields_take(&at, "", "solution")};
    text_free(&body);
    return findings;
}

void findings_save(Store *store, uint64_t board, Findings findings)
{
    const Findings saved = findings_load(store, board);
    const char *solution = findings.solution ? findings.solution : saved.solution;
    Text body = {0};
    text_format(&body, "sought %d\n", findings.sought || saved.sought);
    if (solution)
        text_format(&body, "solution %s\n", solution);
    char name[NAME_SIZE];
    const StoreFile file = file_of(board, name);
    store_write_cache(store, &file, body.bytes);
    text_free(&body);
    free(saved.solution);
}
