/* Finding, reading and writing the files of records. */
#include "store/records/record_files.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/scan.h"
#include "store/disk/hash.h"
#include "store/records/record_text.h"

RecordFileName record_file_name(RecordSlot slot)
{
    RecordFileName name;
    snprintf(name.text, sizeof name.text, RECORD_FOLDER "/%016" PRIx64 "-%c", slot.hash,
             '0' + slot.slot);
    return name;
}

bool record_file_slot(const char *name, RecordSlot *slot)
{
    if (strspn(name, "0123456789abcdef") != HASH_DIGITS)
        return false;
    const char *tail = name + HASH_DIGITS;
    if (tail[0] != '-' || tail[1] < '0' || tail[1] >= '0' + RECORD_SLOTS || tail[2] != '\0')
        return false;
    *slot = (RecordSlot){scan_leading_number(name, 16), tail[1] - '0'};
    return true;
}

StoreResult record_file_read(Store *store, RecordSlot slot, Record *record, Text *rows)
{
    const RecordFileName name = record_file_name(slot);
    const StoreFile file = {name.text, "record", RECORD_VERSION};
    Text body = {0};
    uint32_t version;
    StoreResult result = store_read(store, &file, &body, &version);
    text_cut(rows, 0);
    if (result == STORE_FOUND && !record_parse(record, rows, text_string(&body), version))
        result = store_set_aside(store, &file);
    text_free(&body);
    return result;
}

RecordSlot record_file_find(Store *store, const char *rows, Record *record)
{
    const uint64_t hash = hash_string(HASH_START, rows);
    int32_t vacant = NO_SLOT, found = NO_SLOT;
    bool off_limits = false; /* such a file may be this very board's */
    Text theirs = {0};
    for (int32_t slot = 0; slot < RECORD_SLOTS && found == NO_SLOT; slot++) {
        const StoreResult result =
            record_file_read(store, (RecordSlot){hash, slot}, record, &theirs);
        if (result == STORE_FOUND && strcmp(text_string(&theirs), rows) == 0)
            found = slot;
        else
            record_free(record);
        if (result == STORE_ABSENT && vacant == NO_SLOT)
            vacant = slot;
        off_limits |= result == STORE_OFF_LIMITS;
    }
    text_free(&theirs);
    return (RecordSlot){hash, found != NO_SLOT || off_limits ? found : vacant};
}

bool record_file_write(Store *store, RecordSlot slot, const Record *record, const char *rows)
{
    if (slot.slot == NO_SLOT)
        return false;
    const RecordFileName name = record_file_name(slot);
    Text body = {0};
    record_format(&body, record, rows);
    const bool written =
        store_write(store, &(StoreFile){name.text, "record", RECORD_VERSION}, text_string(&body));
    text_free(&body);
    return written;
}
