/* The undo history.
 *
 * To save memory, the crates and the rule set's state are cut into pages, which snapshots share.
 * Each snapshot has a table that lists its pages. A move stores only the pages that it changed, and
 * reuses the previous table if it changed none. Pages and tables are kept in the order of their
 * snapshots, so dropping the moves that redo held only shortens the three arrays. */
#include "rules/history.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { PAGE_BYTES = 128 };

typedef struct {
    uint8_t bytes[PAGE_BYTES];
} HistoryPage;

typedef struct {
    Square player;
    uint32_t moves, pushes;
    int32_t crates_home;
    uint32_t table;      /* which table names its pages */
    uint32_t page_count; /* how many pages it and the earlier snapshots own */
    uint8_t move;        /* the Move that led here */
    bool joined;
} Snapshot;

struct History {
    const Level *level;
    Rules rules;       /* its state is the one at the cursor */
    void *spare_state; /* for trying a move */
    size_t crate_bytes, crate_pages, table_length;
    Snapshot *snapshots;
    HistoryPage *pages;
    uint32_t *tables;
    size_t snapshot_capacity, page_capacity, table_capacity;
    size_t length, cursor, restarted_from;
    Position current;
};

/* Which bytes a page holds. The first pages hold the crates, and the rest the rule set's state. */
typedef struct {
    bool in_state;
    size_t offset, length;
} PageSpan;

static size_t pages_for(size_t bytes)
{
    return (bytes + PAGE_BYTES - 1) / PAGE_BYTES;
}

static PageSpan span_of(const History *history, size_t page)
{
    const bool in_state = page >= history->crate_pages;
    const size_t offset = (in_state ? page - history->crate_pages : page) * PAGE_BYTES;
    const size_t left = (in_state ? history->rules.set->state_size : history->crate_bytes) - offset;
    return (PageSpan){in_state, offset, left < PAGE_BYTES ? left : PAGE_BYTES};
}

static uint32_t *table_of(const History *history, const Snapshot *snapshot)
{
    return history->tables + snapshot->table * history->table_length;
}

static const uint8_t *bytes_of(PageSpan span, const Position *position, const void *state)
{
    return (span.in_state ? (const uint8_t *)state : position->crates) + span.offset;
}

static void copy_state(const History *history, void *copy, const void *state)
{
    if (state) /* the plain rules have none */
        memcpy(copy, state, history->rules.set->state_size);
}

static void add_table(History *history, Snapshot *snapshot, uint32_t table)
{
    snapshot->table = table;
    history->tables = memory_grow(history->tables, &history->table_capacity, (size_t)table + 1,
                                  history->table_length * sizeof *history->tables);
}

static void add_page(History *history, Snapshot *snapshot, size_t page, const uint8_t *bytes)
{
    history->pages = memory_grow(history->pages, &history->page_capacity,
                                 (size_t)snapshot->page_count + 1, sizeof *history->pages);
    memcpy(history->pages[snapshot->page_count].bytes, bytes, span_of(history, page).length);
    table_of(history, snapshot)[page] = snapshot->page_count++;
}

/* Makes `snapshot`, whose pages are stored, the last one and the current one. */
static void add_snapshot(History *history, size_t index, Snapshot snapshot,
                         const Position *position, const void *state)
{
    snapshot.player = position->player;
    snapshot.moves = position->moves;
    snapshot.pushes = position->pushes;
    snapshot.crates_home = position->crates_home;
    history->snapshots =
        memory_grow(history->snapshots, &history->snapshot_capacity, index + 1, sizeof snapshot);
    history->snapshots[index] = snapshot;
    history->length = history->cursor = index;
    history->restarted_from = 0;
    position_copy(&history->current, position, history->level);
    copy_state(history, history->rules.state, state);
}

History *history_new(const Level *level, const Position *start, Rules rules)
{
    History *history = memory_new(1, sizeof *history);
    history->level = level;
    history->rules = (Rules){rules.set, memory_new(1, rules.set->state_size)};
    history->spare_state = memory_new(1, rules.set->state_size);
    history->crate_bytes = position_size(level) - offsetof(Position, crates);
    history->crate_pages = pages_for(history->crate_bytes);
    history->table_length = history->crate_pages + pages_for(rules.set->state_size);
    Snapshot first = {0};
    add_table(history, &first, 0);
    for (size_t page = 0; page < history->table_length; page++)
        add_page(history, &first, page, bytes_of(span_of(history, page), start, rules.state));
    add_snapshot(history, 0, first, start, rules.state);
    return history;
}

static void *copy_items(const void *items, size_t count, size_t size)
{
    return memcpy(memory_new(count, size), items, count * size);
}

History *history_copy(const History *history)
{
    const size_t state_size = history->rules.set->state_size;
    History *copy = copy_items(history, 1, sizeof *history);
    copy->rules.state = copy_items(history->rules.state, 1, state_size);
    copy->spare_state = memory_new(1, state_size);
    copy->snapshots =
        copy_items(history->snapshots, history->snapshot_capacity, sizeof *history->snapshots);
    copy->pages = copy_items(history->pages, history->page_capacity, sizeof *history->pages);
    copy->tables = copy_items(history->tables, history->table_capacity,
                              history->table_length * sizeof *history->tables);
    return copy;
}

void history_free(History *history)
{
    if (!history)
        return;
    free(history->rules.state);
    free(history->spare_state);
    free(history->snapshots);
    free(history->pages);
    free(history->tables);
    free(history);
}

void history_record(History *history, const Position *position, const void *state, Move move,
                    bool joined)
{
    assert(position != &history->current);
    const Snapshot before = history->snapshots[history->cursor];
    Snapshot after = before;
    after.move = (uint8_t)move;
    after.joined = joined && history->cursor > 0;
    for (size_t page = 0; page < history->table_length; page++) {
        const PageSpan span = span_of(history, page);
        const uint8_t *bytes = bytes_of(span, position, state);
        if (memcmp(bytes, bytes_of(span, &history->current, history->rules.state), span.length) ==
            0)
            continue;
        if (after.table == before.table) {
            add_table(history, &after, before.table + 1);
            memcpy(table_of(history, &after), table_of(history, &before),
                   history->table_length * sizeof *history->tables);
        }
        add_page(history, &after, page, bytes);
    }
    add_snapshot(history, history->cursor + 1, after, position, state);
}

Events history_play(History *history, Move move, bool joined)
{
    Position next;
    position_copy(&next, &history->current, history->level);
    const Rules rules = {history->rules.set, history->spare_state};
    copy_state(history, rules.state, history->rules.state);
    const Events events = move_apply(&next, history->level, rules, move);
    if (events)
        history_record(history, &next, rules.state, move, joined);
    return events;
}

/* `state` may be NULL, if it is not wanted. */
static void read_snapshot(const History *history, size_t index, Position *position, void *state)
{
    assert(index <= history->length);
    const Snapshot *snapshot = &history->snapshots[index];
    position->player = snapshot->player;
    position->moves = snapshot->moves;
    position->pushes = snapshot->pushes;
    position->crates_home = snapshot->crates_home;
    const uint32_t *table = table_of(history, snapshot);
    for (size_t page = 0; page < history->table_length; page++) {
        const PageSpan span = span_of(history, page);
        uint8_t *whole = span.in_state ? state : position->crates;
        if (whole)
            memcpy(whole + span.offset, history->pages[table[page]].bytes, span.length);
    }
}

void history_read(const History *history, size_t index, Position *position)
{
    read_snapshot(history, index, position, NULL);
}

void history_seek(History *history, size_t index)
{
    read_snapshot(history, index, &history->current, history->rules.state);
    history->cursor = index;
    history->restarted_from = 0;
}

/* Goes to `index`, unless there is a restart to take back instead. */
static bool travel(History *history, size_t index)
{
    const size_t from = history->cursor;
    history_seek(history, history->restarted_from ? history->restarted_from : index);
    return history->cursor != from;
}

bool history_undo(History *history)
{
    size_t index = history->cursor;
    while (history->snapshots[index].joined)
        index--;
    return travel(history, index > 0 ? index - 1 : 0);
}

bool history_undo_push(History *history)
{
    size_t index = history->cursor;
    while (index > 0 && !history_pushed(history, index - 1))
        index--;
    return travel(history, index > 0 ? index - 1 : 0);
}

bool history_redo(History *history)
{
    size_t index = history->cursor;
    if (index < history->length)
        index++;
    while (index < history->length && history_joined(history, index))
        index++;
    return travel(history, index);
}

bool history_restart(History *history)
{
    const size_t from = history->cursor;
    if (from == 0)
        return false;
    history_seek(history, 0);
    history->restarted_from = from;
    return true;
}

const Level *history_level(const History *history)
{
    return history->level;
}

const Position *history_position(const History *history)
{
    return &history->current;
}

const void *history_state(const History *history)
{
    return history->rules.state;
}

size_t history_cursor(const History *history)
{
    return history->cursor;
}

size_t history_length(const History *history)
{
    return history->length;
}

size_t history_restarted_from(const History *history)
{
    return history->restarted_from;
}

Move history_move(const History *history, size_t index)
{
    assert(index < history->length);
    return (Move)history->snapshots[index + 1].move;
}

bool history_pushed(const History *history, size_t index)
{
    assert(index < history->length);
    return history->snapshots[index + 1].pushes != history->snapshots[index].pushes;
}

bool history_joined(const History *history, size_t index)
{
    assert(index < history->length);
    return history->snapshots[index + 1].joined;
}

void history_spell(const History *history, size_t count, Text *moves)
{
    for (size_t i = 0; i < count; i++)
        text_add_char(moves, move_letter(history_move(history, i), history_pushed(history, i)));
}

size_t history_bytes(const History *history)
{
    return sizeof *history + history->snapshot_capacity * sizeof *history->snapshots +
           history->page_capacity * sizeof *history->pages +
           history->table_capacity * history->table_length * sizeof *history->tables;
}

History *history_of_moves(const Level *level, const char *moves)
{
    Position start;
    position_start(&start, level);
    History *history = history_new(level, &start, plain_rules());
    for (Move move; move_from_letter(*moves, &move) && !position_solved(&history->current, level) &&
                    history_play(history, move, false);)
        moves++;
    return history;
}
