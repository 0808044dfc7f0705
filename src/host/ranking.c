/* A table's two files, which both hold lines of "row ID FIGURE FIGURE FIGURE FIGURE".
 *
 * Replacing a file safely means waiting for the disk, and players who won at the same moment would
 * each wait for all the others. So a new row is only appended to a journal, NAME.new, which a kill
 * cannot damage. A long journal is folded into NAME, a checksummed file of the store. Entering a
 * row twice changes nothing, so it does not matter if that is cut short. */
#include "host/ranking.h"

#include <ctype.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/scan.h"
#include "store/disk/disk.h"
#include "store/disk/fields.h"

enum { JOURNAL_FOLD_BYTES = 16 * 1024, JOURNAL_MAX_BYTES = 16 * 1024 * 1024 };

/* A daily takes about a fifteenth of this. One that was padded out is ranked, but not kept. */
enum { MOST_RUN_BYTES = 16 * 1024 };

typedef struct {
    char text[48];
} RankingName;

static RankingName name_of(RankingId id)
{
    RankingName name;
    if (!id.kind)
        snprintf(name.text, sizeof name.text, "tables/level-%016" PRIx64, id.subject);
    else
        snprintf(name.text, sizeof name.text, "tables/%s-%s%" PRIu64, id.kind->name,
                 id.brief ? "daily-" : "", id.subject);
    return name;
}

static StoreFile file_of(const RankingName *name)
{
    return (StoreFile){name->text, "table", 1};
}

static void format_row(Text *body, const RankingRow *row)
{
    text_format(body, "row %s", row->player.text);
    for (size_t i = 0; i < RANKING_FIGURES; i++)
        text_format(body, " %" PRIu32, row->figures[i]);
    text_add_char(body, '\n');
}

static bool take_figure(const char **at, uint32_t *figure)
{
    uint64_t number = 0;
    const bool sound = scan_take(at, " ") && scan_number(at, 10, &number) && number <= UINT32_MAX;
    *figure = (uint32_t)number;
    return sound;
}

static bool take_row(const char **at, RankingRow *row)
{
    char *value = fields_take(at, "", "row");
    const char *rest = value;
    bool sound = value && players_take_id(&rest, &row->player);
    for (size_t i = 0; sound && i < RANKING_FIGURES; i++)
        sound = take_figure(&rest, &row->figures[i]);
    sound = sound && !*rest;
    free(value);
    return sound;
}

static StoreResult load_folded(Store *host, RankingId id, Ranking *ranking)
{
    const RankingName name = name_of(id);
    const StoreFile file = file_of(&name);
    Text body = {0};
    StoreResult result = store_read(host, &file, &body, NULL);
    ranking->count = 0;
    for (const char *at = text_string(&body); result == STORE_FOUND && *at;) {
        if (ranking->count == RANKING_MAX_ROWS ||
            !take_row(&at, &ranking->rows[ranking->count++])) {
            result = store_set_aside(host, &file);
            ranking->count = 0;
        }
    }
    text_free(&body);
    return result;
}

static bool is_better(const RunKind *kind, const RankingRow *a, const RankingRow *b)
{
    for (size_t i = 0; i < RANKING_FIGURES; i++)
        if (a->figures[i] != b->figures[i])
            return (a->figures[i] > b->figures[i]) ==
                   (kind && run_more_is_better(kind->files->order[i]));
    return false;
}

/* Returns whether the table changed. */
static bool insert(Ranking *ranking, const RunKind *kind, const RankingRow *row)
{
    RankingRow *rows = ranking->rows;
    size_t place = 0, leaving = 0;
    while (place < ranking->count && !is_better(kind, row, &rows[place]))
        place++;
    while (leaving < ranking->count && strcmp(rows[leaving].player.text, row->player.text) != 0)
        leaving++;
    if (leaving < ranking->count) {
        if (leaving < place || kind)
            return false;
    } else if (place == RANKING_MAX_ROWS) {
        return false;
    } else if (ranking->count == RANKING_MAX_ROWS) {
        leaving--;
    } else {
        ranking->count++;
    }
    memmove(rows + place + 1, rows + place, (leaving - place) * sizeof *rows);
    rows[place] = *row;
    return true;
}

static char *journal_path(const Store *host, RankingId id)
{
    Text path = {0};
    text_format(&path, "%s/%s.new", store_folder(host), name_of(id).text);
    return text_release(&path);
}

/* The journal is read first, so that a reader with no lock misses nothing that is being folded. Its
 * lines may have been torn by a loss of power, and those are passed over. */
static StoreResult load(Store *host, RankingId id, Ranking *ranking, Text *journal)
{
    char *path = journal_path(host, id);
    disk_read(path, JOURNAL_MAX_BYTES, journal);
    free(path);
    for (size_t i = 0; i < journal->length; i++)
        if (journal->bytes[i] == '\0')
            journal->bytes[i] = '!';
    const StoreResult result = load_folded(host, id, ranking);
    for (const char *line = text_string(journal), *end; (end = strchr(line, '\n'));
         line = end + 1) {
        RankingRow row;
        if (take_row(&line, &row))
            insert(ranking, id.kind, &row);
    }
    return result;
}

StoreResult ranking_load(Store *host, RankingId id, Ranking *ranking)
{
    Text journal = {0};
    const StoreResult result = load(host, id, ranking, &journal);
    text_free(&journal);
    return result;
}

/* A torn last line is ended with a mark that keeps it from being read as a row. */
static bool append(const char *path, const Text *journal, const RankingRow *row)
{
    Text line = {0};
    if (journal->length > 0 && journal->bytes[journal->length - 1] != '\n')
        text_add(&line, "!\n");
    format_row(&line, row);
    disk_make_parents(path);
    const int file = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
    const bool written = file >= 0 && write(file, line.bytes, line.length) == (ssize_t)line.length;
    if (file >= 0)
        close(file);
    text_free(&line);
    return written;
}

static bool save_folded(Store *host, RankingId id, const Ranking *ranking)
{
    const RankingName name = name_of(id);
    const StoreFile file = file_of(&name);
    Text body = {0};
    for (size_t i = 0; i < ranking->count; i++)
        format_row(&body, &ranking->rows[i]);
    const bool saved = store_write(host, &file, text_string(&body));
    text_free(&body);
    return saved;
}

/* `text` is what defer() made. */
static void retry(Store *host, const char *name, const char *text, const void *kind)
{
    (void)name;
    const RankingId id = {kind, scan_leading_number(text, 10),
                          text[strspn(text, "0123456789")] == 'b'};
    const char *at = scan_next_line(text);
    RankingRow row;
    if (take_row(&at, &row))
        ranking_enter(host, id, &row);
}

/* The row is part of the name, so that no deferred row takes the place of a better one. */
static void defer(Store *host, RankingId id, const RankingRow *row)
{
    Text name = {0};
    text_add(&name, name_of(id).text);
    const size_t start = name.length;
    text_format(&name, "%" PRIu64 "%s\n", id.subject, id.brief ? "b" : "");
    format_row(&name, row);
    store_defer(host, name.bytes, name.bytes + start, retry, id.kind);
    text_free(&name);
}

void ranking_enter(Store *host, RankingId id, const RankingRow *row)
{
    Ranking ranking;
    Text journal = {0};
    char *path = journal_path(host, id);
    store_lock(host);
    if (load(host, id, &ranking, &journal) != STORE_OFF_LIMITS && insert(&ranking, id.kind, row)) {
        if (!append(path, &journal, row))
            defer(host, id, row);
        else if (journal.length >= JOURNAL_FOLD_BYTES && save_folded(host, id, &ranking))
            unlink(path);
    }
    store_unlock(host);
    free(path);
    text_free(&journal);
}

/* The result points into `name`. */
static StoreFile run_file(RankingId id, const PlayerId *player, Text *name)
{
    char unused[RUN_NAME_BYTES];
    StoreFile file =
        id.kind->files->file(RUN_ENDED, run_daily_key(id.kind, (uint32_t)id.subject), unused);
    text_format(name, "%s.runs/%s", name_of(id).text, player->text);
    file.name = name->bytes;
    return file;
}

void ranking_keep_run(Store *host, RankingId id, const PlayerId *player, const char *saved)
{
    Text name = {0}, before = {0};
    const StoreFile file = run_file(id, player, &name);
    if (strlen(saved) <= MOST_RUN_BYTES && store_read(host, &file, &before, NULL) != STORE_FOUND)
        store_write(host, &file, saved);
    text_free(&before);
    text_free(&name);
}

void ranking_load_run(Store *host, RankingId id, const PlayerId *player, Text *saved)
{
    Text name = {0};
    const StoreFile file = run_file(id, player, &name);
    store_read(host, &file, saved, NULL);
    text_free(&name);
}
