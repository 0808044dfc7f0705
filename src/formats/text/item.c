/* Reading the text between boards. */
#include "formats/text/item.h"

#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "base/unicode.h"
#include "formats/model/moves.h"

enum { WORD_MAX_LETTERS = 12 };

typedef enum { NOT_MOVES, SOME_MOVES, ONLY_COUNTS } MovesLook;

static const struct {
    const char *name;
    ItemKind kind;
} keys[] = {
    {"title", ITEM_TITLE},      {"author", ITEM_AUTHOR},  {"comment", ITEM_COMMENT},
    {"solution", ITEM_MOVES},   {"moves", ITEM_MOVES},    {"optimality", ITEM_OPTIMALITY},
    {"collection", ITEM_NOTE},  {"copyright", ITEM_NOTE}, {"date", ITEM_NOTE},
    {"description", ITEM_NOTE}, {"email", ITEM_NOTE},     {"difficulty", ITEM_NOTE},
    {"homepage", ITEM_NOTE},    {"id", ITEM_NOTE},        {"website", ITEM_NOTE},
    {"solver", ITEM_NOTE},      {"optimizer", ITEM_NOTE}, {"game", ITEM_NOTE},
};

static bool consists_of(const char *at, const char *end, const char *characters)
{
    return strspn(at, characters) >= (size_t)(end - at);
}

static const char *skip(const char *at, const char *end, const char *characters)
{
    while (at < end && strchr(characters, *at))
        at++;
    return at;
}

static MovesLook look_for_letters(const char *at, const char *end)
{
    if (at == end || !consists_of(at, end, "lurdLURD0123456789()[]{}*, \t"))
        return NOT_MOVES;
    if (memchr(at, ',', (size_t)(end - at)) && !memchr(at, '{', (size_t)(end - at)))
        return NOT_MOVES; /* commas belong to the moves of several players */
    return strcspn(at, "lurdLURD\n") < (size_t)(end - at) ? SOME_MOVES : ONLY_COUNTS;
}

static MovesLook look_for_moves(const char *at, const char *end)
{
    const char *past_jump = moves_jump_to_square(at, &(JumpSquare){0});
    if (past_jump && past_jump <= end)
        at = past_jump;
    return look_for_letters(at, end);
}

static bool is_reverse(const char *moves)
{
    return moves[strspn(moves, "* ")] == '[';
}

/* Extends the item over all the lines of moves from `line` on. False if there are none. Lines may
 * break anywhere, even inside a count, but a bare number after the last is the next title, and a
 * jump after forward moves starts a reverse game. */
static bool take_moves(Item *item, Line line, Span lines)
{
    bool found = false;
    for (const char *at = item->value;; at = line_content(&line)) {
        const MovesLook look = look_for_moves(at, line.end);
        if ((look == NOT_MOVES && line.kind != LINE_IGNORED) ||
            (found && *at == '[' && !is_reverse(item->value)))
            break;
        if (look == SOME_MOVES || (look == ONLY_COUNTS && found && strchr(")]}*", line.end[-1]) &&
                                   !line_match(at, line.end, "**"))) {
            found = true;
            item->span.end = line.next;
            item->span.end_line = line.next_number;
        } else if (!found && line.number - item->span.line >= 2) {
            break;
        }
        if (line.next >= lines.end)
            break;
        line = line_next(&line);
    }
    if (found)
        item->kind = ITEM_MOVES;
    return found;
}

/* False unless the line is a known "Key: value". A key counts after a ';' too, since that is where
 * plain XSB files put their credits. */
static bool take_key(Item *item, const Line *line, Span lines)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *at = line_match(item->value, line->end, keys[i].name);
        at = at ? skip(at, line->end, " \t") : NULL;
        if (!at || at == line->end || *at != ':')
            continue;
        Item key = *item;
        key.kind = keys[i].kind;
        if (key.kind != ITEM_NOTE)
            key.value = skip(at + 1, line->end, " \t");
        key.announced = key.kind == ITEM_MOVES;
        if (key.announced && key.value == line->end)
            return false; /* the title of the moves below */
        if (key.announced && !take_moves(&key, *line, lines))
            item->kind = ITEM_NOTE;
        else
            *item = key;
        return true;
    }
    return false;
}

/* False unless the line is a heading with its moves, such as "Solution 2 (9 pushes): rrUU", or any
 * label with moves that are long enough to wrap onto the next line. */
static bool take_headed_moves(Item *item, const Line *line, Span lines)
{
    const char *at = item->value, *colon = line->end, *rest = line_match(at, line->end, "solution");
    while (colon > at && colon[-1] != ':')
        colon--;
    Item moves = *item;
    moves.label = item->value;
    moves.label_end = colon - 1;
    moves.value = skip(colon, line->end, " \t");
    moves.announced = true;
    if (colon == at || look_for_moves(moves.value, line->end) != SOME_MOVES ||
        !take_moves(&moves, *line, lines))
        return false;
    const bool wraps =
        line->end - moves.value > WORD_MAX_LETTERS && moves.span.end_line > line->next_number;
    if (!wraps && (!rest || line_is_letter(*skip(rest, line->end, " "))))
        return false;
    *item = moves;
    return true;
}

/* Whether the line is the syntax of a program, such as "]," or "rows: [", and so is no title. */
static bool is_syntax(const char *at, const char *end)
{
    return end[-1] == '[' || end[-1] == '{' ||
           (consists_of(at, end, "[]{}(),;`\"' \t") &&
            strcspn(at, "]}),;`\n") < (size_t)(end - at));
}

static Item read_item(const Line *line, Span lines, bool announced)
{
    const char *content = line_content(line);
    Item item = {.kind = ITEM_TEXT,
                 .span = {line->origin, line->next, line->number, line->next_number},
                 .value = skip(skip(content, line->end, ";"), line->end, " \t"),
                 .value_end = line->end,
                 .commented = *content == ';',
                 .announced = announced};
    if (take_key(&item, line, lines) || take_headed_moves(&item, line, lines))
        return item;
    const MovesLook look = item.commented ? NOT_MOVES : look_for_moves(content, line->end);
    if ((look == SOME_MOVES || (look == ONLY_COUNTS && announced)) &&
        take_moves(&item, *line, lines))
        return item;
    if (!item.commented && consists_of(content, line->end, "-=*_#~ "))
        item.kind = ITEM_RULE;
    else if (!item.commented && is_syntax(content, line->end))
        item.kind = ITEM_NOTE;
    return item;
}

static Item find_item(const char *at, uint32_t number, Span lines, bool announced)
{
    bool after_blank = at < lines.end && line_skip_empty(&at, &number);
    while (at < lines.end) {
        const Line line = line_at(at, number);
        if (line.kind == LINE_BLANK || consists_of(line.start, line.end, "; \t")) {
            after_blank = true;
        } else if (line.kind != LINE_IGNORED) {
            Item item = read_item(&line, lines, announced);
            item.after_blank = after_blank;
            return item;
        }
        at = line.next;
        number = line.next_number;
        after_blank |= at < lines.end && line_skip_empty(&at, &number);
    }
    return (Item){.span = {at, at, number, number}, .after_blank = after_blank};
}

Item item_first(Span lines)
{
    return find_item(lines.start, lines.line, lines, false);
}

Item item_first_announced(Span lines)
{
    return find_item(lines.start, lines.line, lines, true);
}

Item item_next(const Item *item, Span lines)
{
    return find_item(item->span.end, item->span.end_line, lines, item_names_solution(item));
}

bool item_mentions(const Item *item, const char *word)
{
    for (const char *at = item->value; at < item->value_end; at++)
        if ((*at | 0x20) == *word && line_match(at, item->value_end, word))
            return true;
    return false;
}

bool item_names_solution(const Item *item)
{
    return item->kind == ITEM_TEXT &&
           (item_mentions(item, "solution") || item_names_saved_game(item));
}

bool item_names_saved_game(const Item *item)
{
    return item->kind == ITEM_TEXT && !line_match(item->value, item->value_end, "solution") &&
           (item_mentions(item, "savegame") || item_mentions(item, "save game") ||
            item_mentions(item, "saved game") || item_mentions(item, "snapshot"));
}

bool item_could_be_word(const Item *item)
{
    return item->kind == ITEM_MOVES && !item->announced &&
           item->span.end_line == item->span.line + 1 &&
           item->value_end - item->value <= WORD_MAX_LETTERS &&
           strcspn(item->value, "*[{\n") == scan_line_length(item->value);
}

void item_add_notes(Text *notes, const Item *item)
{
    const bool whole = item->kind == ITEM_AUTHOR || item->kind == ITEM_TITLE;
    const char *at = whole ? item->span.start : item->value, *end = item->value_end;
    if (at < end && *at == '\n')
        at++;
    while (at < end) {
        const char *stop = memchr(at, '\n', (size_t)(end - at));
        unicode_add_clean(notes, at, (size_t)((stop ? stop : end) - at));
        text_add_char(notes, '\n');
        at = stop ? stop + 1 : end;
    }
}

void item_add_moves(Text *moves, const Item *item)
{
    for (const char *at = item->span.start; at < item->span.end;) {
        const Line line = line_at(at, 0);
        const char *start = at == item->span.start ? item->value : line.start;
        if (at != item->span.start)
            text_add_char(moves, '\n');
        if (line.kind != LINE_IGNORED)
            text_add_bytes(moves, start, (size_t)(line.end - start));
        at = line.next;
    }
}
