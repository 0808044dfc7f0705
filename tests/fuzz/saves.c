/* Any bytes as a saved file and as a record's body: what is accepted can be played and saved. */
#include "fuzz/fuzz.h"

#include "formats/model/board.h"
#include "store/disk/envelope.h"
#include "store/records/record_text.h"

static void resume_and_save(Record *record, const char *rows)
{
    Problem problem;
    Level *level = board_parse(rows, &problem);
    History *history = record_history(record, level);
    record_keep_history(record, history);

    Text body = {0}, again = {0}, copy_rows = {0};
    Record copy = {0};
    record_format(&body, record, rows);
    require(record_parse(&copy, &copy_rows, text_string(&body), RECORD_VERSION),
            "what is saved is sound");
    record_format(&again, &copy, text_string(&copy_rows));
    require(strcmp(text_string(&body), text_string(&again)) == 0, "what is saved reads the same");

    record_free(&copy);
    text_free(&body);
    text_free(&again);
    text_free(&copy_rows);
    history_free(history);
    level_free(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Text bytes = {0}, body = {0}, rows = {0};
    text_add_bytes(&bytes, (const char *)data, size);

    /* Changed bytes hardly ever keep their checksum, so they also go straight to the parser. */
    if (envelope_open(&bytes, "record", RECORD_VERSION, &body, NULL) != ENVELOPE_SOUND)
        text_add(&body, text_string(&bytes));
    for (uint32_t version = 1; version <= RECORD_VERSION; version++) {
        Record record = {0};
        text_cut(&rows, 0);
        if (record_parse(&record, &rows, text_string(&body), version))
            resume_and_save(&record, text_string(&rows));
        record_free(&record);
    }

    text_free(&bytes);
    text_free(&body);
    text_free(&rows);
    return 0;
}
