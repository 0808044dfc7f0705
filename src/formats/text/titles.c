/* Finding title lines, and a file's habit with them. */
#include "formats/text/titles.h"

#include <string.h>

#include "formats/text/snapshots.h"

/* "; 12" or "Level 12", which is a title even with a motto or a heading next to it. */
static bool is_numbered(const Item *item)
{
    const char *at = line_match(item->value, item->value_end, "level ");
    if (item->kind != ITEM_TEXT || (!at && !item->commented))
        return false;
    at = at ? at : item->value;
    return at < item->value_end && at + strspn(at, "0123456789") >= item->value_end;
}

/* The item that would be the title of the board below. `last` is the last of the gap's `count`
 * items, and `touches` says that no blank line parts it from that board. */
static Item choose_before(const TitleGap *gap, const Item *last, size_t count, bool first,
                          bool touches)
{
    const bool alone = last->after_blank || count == 1;
    if (last->kind == ITEM_TEXT && (alone || is_numbered(last)))
        return *last;
    if (item_could_be_word(last) && (last->after_blank || (count == 1 && (first || touches))))
        return *last;
    if (is_numbered(&gap->paragraph) && last->kind != ITEM_MOVES &&
        (first || gap->paragraph.after_blank || touches))
        return gap->paragraph;
    return (Item){0};
}

TitleGap titles_survey(Span lines, bool first)
{
    TitleGap gap = {0};
    Item item = item_first(lines), last = {0}, rule = {0};
    size_t count = 0;
    for (bool apart = false; item.kind != ITEM_END; item = item_next(&item, lines)) {
        if (item.kind == ITEM_RULE) {
            apart = last.kind != ITEM_END || item.after_blank;
            rule = item;
            continue;
        }
        item.after_blank |= apart;
        apart = false;
        if (count == 0 && item.kind == ITEM_TEXT && !first)
            gap.after = item;
        if (count == 1 && snapshots_titled_by(&last, &item))
            gap.after = (Item){0};
        if (count++ == 0 || item.after_blank) {
            gap.paragraph = item;
            gap.key_leads = false;
        }
        if (item.kind == ITEM_TITLE) {
            gap.key_leads = first || (!gap.has_key && gap.paragraph.after_blank);
            gap.has_key = true;
        }
        last = item;
    }
    gap.before = count == 0 ? rule : choose_before(&gap, &last, count, first, !item.after_blank);
    return gap;
}

static Span span_between(Span above, Span below)
{
    return (Span){above.end, below.start, above.end_line, below.line};
}

/* Whether the gap's one possible title touches the board above it and not the one below. */
static bool touches_only_above(const TitleGap *gap, Span below)
{
    return gap->after.kind != ITEM_END && !gap->after.after_blank &&
           (gap->before.kind == ITEM_END || gap->before.span.start == gap->after.span.start) &&
           (gap->after.span.end != below.start || below.start == below.end);
}

TitleHabit titles_habit(const char *text)
{
    Span board = span_of_board(text, 1);
    const TitleGap head = titles_survey((Span){text, board.start, 1, board.line}, true);
    const bool bare = head.before.kind == ITEM_END || head.before.kind == ITEM_RULE;

    /* A line above the first board is the file's heading, not a title, if every board has a line
     * directly beneath it. */
    bool beneath = head.before.span.end != board.start, keys_lead = head.key_leads;
    for (size_t count = 1; bare || beneath || keys_lead; count++) {
        const Span next = span_of_board(board.end, board.end_line);
        const TitleGap gap = titles_survey(span_between(board, next), false);
        beneath = beneath && touches_only_above(&gap, next);
        if (next.start == next.end) {
            if (keys_lead && !gap.has_key && (count > 1 || head.paragraph.commented))
                return HABIT_KEYS_BEFORE;
            if (gap.after.kind != ITEM_END && (bare || (beneath && count > 1)))
                return HABIT_AFTER;
            break;
        }
        keys_lead = keys_lead && gap.key_leads;
        board = next;
    }
    return HABIT_BEFORE;
}
