/* Keeping the level on show in step with the edits, and finding what is wrong with it. */
#include "game/editor/editor_state.h"

#include <stdlib.h>
#include <string.h>

#include "formats/model/board.h"
#include "rules/walker.h"

Square editor_square(const Editor *editor, Place place)
{
    const Region region = editor->sketch.region;
    return editor->level && region_holds(region, place) ? region_index(region, place) : NO_SQUARE;
}

/* Whether only floor lies between a square and the edge of the board, in some direction. */
static bool sees_the_edge(const Level *level, Square square)
{
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        Square at = square;
        while (level_has(level, at, TILE_FLOOR))
            at = level_neighbour(level, at, direction);
        if (at == NO_SQUARE)
            return true;
    }
    return false;
}

static bool is_between_walls(const Level *level, Square square, Move side)
{
    return level_has(level, level_neighbour(level, square, side), TILE_WALL) &&
           level_has(level, level_neighbour(level, square, move_opposite(side)), TILE_WALL);
}

/* The likeliest gap in the walls of a level that is not enclosed: the last narrow place on the
 * shortest way out, or else where that way reaches the edge. */
static Square find_gap(const Level *level)
{
    Walker walker = walker_new(level);
    walker_search(&walker, level->player, NO_SQUARE);
    Square edge = NO_SQUARE;
    for (int32_t i = 0; i < walker.count && edge == NO_SQUARE; i++)
        for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
            if (level_neighbour(level, walker.reached[i], direction) == NO_SQUARE)
                edge = walker.reached[i];
    Square gap = edge;
    while (gap != NO_SQUARE && !is_between_walls(level, gap, MOVE_UP) &&
           !is_between_walls(level, gap, MOVE_LEFT))
        gap = gap == level->player ? NO_SQUARE
                                   : level_neighbour(level, gap, walker_way_back(&walker, gap));
    walker_free(&walker);
    return gap != NO_SQUARE && sees_the_edge(level, gap) ? gap : edge;
}

/* The reader has the last word on whether a board is playable, so it is asked. */
static bool is_playable(Editor *editor)
{
    const Revision *text = &editor_current(editor)->text;
    const bool as_read = text->source && !revision_changed(text);
    const Entry entry =
        as_read ? collection_entry(text->source, text->origin) : (Entry){.rows = text->rows};
    Level *level = entry_level(&entry, &editor->problem);
    const bool playable = level && editor->level;
    level_free(level);
    return playable;
}

static Message find_fault(Editor *editor)
{
    const Sketch *sketch = &editor->sketch;
    const Place corner = sketch->region.corner;
    Place place;
    editor->gap = NO_SQUARE;
    if (sketch->region.width == 0)
        return message_of(SAY_EDIT_EMPTY);
    if (sketch_find(sketch, (const char[]){UNKNOWN_PIECE, '\0'}, &place))
        return SAY_EDIT_UNKNOWN_PIECE(
            (Place){place.column - corner.column, place.row - corner.row});
    if (!sketch_find(sketch, "@+", &place))
        return message_of(SAY_EDIT_NO_PLAYER);
    if (editor->level && !level_enclosed(editor->level)) {
        editor->gap = find_gap(editor->level);
        return SAY_EDIT_OPEN(viewpoint_place((Viewpoint){.level = editor->level}, editor->gap));
    }
    if (editor->level && editor->level->crate_count == 0 && editor->level->target_count > 0)
        return message_of(SAY_EDIT_NO_CRATES);
    if (!editor->playable)
        return SAY_EDIT_FAULT(editor->problem.cause);
    return message_of(SAY_NOTHING);
}

static void come_to_level(Editor *editor)
{
    const Region region = editor->sketch.region;
    editor->level_id = editor_current(editor)->id;
    editor->session.board_number++;
    editor->brush.about = region;
    editor->cursor =
        (Place){region.corner.column + region.width / 2, region.corner.row + region.height / 2};
    sketch_find(&editor->sketch, "@+", &editor->cursor);
}

void editor_follow(Editor *editor)
{
    const EditedLevel *current = editor_current(editor);
    sketch_free(&editor->sketch);
    editor->sketch = sketch_parse(current->text.rows, current->corner);
    level_free(editor->level);
    editor->level = sketch_level(&editor->sketch);
    free(editor->session.dead_squares);
    editor->session.dead_squares = NULL;
    editor->playable = is_playable(editor);
    editor->fault = find_fault(editor);
    checks_set_board(&editor->checks, editor->level, editor->fault.phrase == SAY_NOTHING);
    if (current->id != editor->level_id)
        come_to_level(editor);
    editor->all_kept = false;
    session_changed(&editor->session);
}

bool editor_commit(Editor *editor, Sketch sketch, Outcome *outcome)
{
    sketch_trim(&sketch);
    const Region region = sketch.region, old = editor->sketch.region;
    const bool fits = region.width <= LEVEL_MAX_SIDE && region.height <= LEVEL_MAX_SIDE;
    const bool same = memcmp(&region, &old, sizeof old) == 0 &&
                      strcmp(sketch.squares, editor->sketch.squares) == 0;
    if (!fits) {
        outcome_say(outcome, SAY_EDIT_TOO_LARGE(LEVEL_MAX_SIDE));
    } else if (!same) {
        Text rows = {0};
        sketch_format(&sketch, &rows);
        EditedLevel level = *editor_current(editor);
        level.text.rows = edits_keep(&editor->edits, text_string(&rows));
        level.corner = region.corner;
        edits_replace(&editor->edits, editor->edits.current, level);
        editor_follow(editor);
        text_free(&rows);
    }
    sketch_free(&sketch);
    return fits && !same;
}

static void end_test(TestGame *test)
{
    if (!test->session)
        return;
    Outcome unheard = {0};
    session_close(test->session, &unheard);
    outcome_clear(&unheard);
    library_close(&test->library);
    progress_free(test->context.progress);
    store_close(test->context.store);
    *test = (TestGame){0};
}

void editor_set_mode(Editor *editor, EditorMode mode)
{
    sketch_free(&editor->block);
    editor->lifted = (Region){0};
    end_test(&editor->test);
    editor->session.inner_scope = mode == MODE_TEST ? SCOPE_TESTING : 0;
    editor->mode = mode;
}
