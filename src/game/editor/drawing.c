/* The tools. Nothing is changed until a shape is finished or a block is put down. */
#include "game/editor/drawing.h"

/* How far from the board the cursor may go. */
enum { MOST_MARGIN = 100 };

const PaletteEntry drawing_palette[PALETTE_PIECES] = {
    {COMMAND_DRAW_WALL, '#'},        {COMMAND_DRAW_CRATE, '$'}, {COMMAND_DRAW_TARGET, '.'},
    {COMMAND_DRAW_PLAYER, '@'},      {COMMAND_DRAW_FLOOR, ' '}, {COMMAND_DRAW_CRATE_HOME, '*'},
    {COMMAND_DRAW_PLAYER_HOME, '+'},
};

static const Brush eraser = {.piece = ' '};

static Region spanned(const Editor *editor)
{
    return region_between(editor->anchor, editor->cursor);
}

Region drawing_marked(const Editor *editor)
{
    return editor->mode == MODE_SELECT ? spanned(editor) : editor->block.region;
}

static Sketch whole_board(const Editor *editor)
{
    return sketch_copy(&editor->sketch, editor->sketch.region);
}

Sketch drawing_preview(const Editor *editor)
{
    Sketch sketch = whole_board(editor);
    if (editor->mode == MODE_LINE) {
        shapes_line(&sketch, &editor->brush, editor->anchor, editor->cursor);
    } else if (editor->mode == MODE_RECTANGLE) {
        shapes_rectangle(&sketch, &editor->brush, spanned(editor), false);
    } else if (editor->mode == MODE_PLACE) {
        shapes_rectangle(&sketch, &eraser, editor->lifted, true);
        shapes_stamp(&sketch, &editor->block);
    }
    return sketch;
}

/* Finishes what is under way, with the brush. If nothing is, it draws at the cursor. */
static void finish(Editor *editor, Outcome *outcome)
{
    Sketch sketch = drawing_preview(editor);
    if (editor->mode == MODE_DRAW)
        shapes_dot(&sketch, &editor->brush, editor->cursor);
    else if (editor->mode == MODE_SELECT)
        shapes_rectangle(&sketch, &editor->brush, spanned(editor), true);
    editor_set_mode(editor, MODE_DRAW);
    editor_commit(editor, sketch, outcome);
}

static int32_t near_board(int32_t at, int32_t first, int32_t length)
{
    const int32_t low = first - MOST_MARGIN, high = first + length + MOST_MARGIN;
    return at < low ? low : at > high ? high : at;
}

static void move_cursor(Editor *editor, Place to)
{
    const Region board = editor->sketch.region;
    to = (Place){near_board(to.column, board.corner.column, board.width),
                 near_board(to.row, board.corner.row, board.height)};
    editor->block.region.corner.column += to.column - editor->cursor.column;
    editor->block.region.corner.row += to.row - editor->cursor.row;
    editor->cursor = to;
}

/* Moves the cursor, and draws all the way. */
static void stroke(Editor *editor, const Brush *brush, Place to, Outcome *outcome)
{
    const Place from = editor->cursor;
    move_cursor(editor, to);
    Sketch sketch = whole_board(editor);
    shapes_line(&sketch, brush, from, editor->cursor);
    editor_commit(editor, sketch, outcome);
}

/* Starts a line, a rectangle or a selection. Between those, the anchor stays where it is. */
static void start_span(Editor *editor, EditorMode mode)
{
    if (editor->mode != MODE_LINE && editor->mode != MODE_RECTANGLE && editor->mode != MODE_SELECT)
        editor->anchor = editor->cursor;
    if (mode != MODE_SELECT && (editor->brush.piece == '@' || editor->brush.piece == '+'))
        editor->brush.piece = '#';
    editor_set_mode(editor, mode);
}

static void select_all(Editor *editor)
{
    const Region board = editor->sketch.region;
    if (board.width == 0)
        return;
    editor->anchor = board.corner;
    editor->cursor = region_place(board, region_size(board) - 1);
}

void drawing_place(Editor *editor, Sketch block)
{
    editor_set_mode(editor, MODE_PLACE);
    editor->block = block;
    editor->block.region.corner = editor->cursor;
}

static void lift(Editor *editor)
{
    const Region region = spanned(editor);
    editor_set_mode(editor, MODE_PLACE);
    editor->block = sketch_copy(&editor->sketch, region);
    editor->lifted = region;
}

/* With nothing selected, a copy takes the whole board, and a cut erases the cursor's square. */
static void copy(Editor *editor, bool cuts, Outcome *outcome)
{
    const bool selected = editor->mode == MODE_SELECT;
    const Region region = selected ? spanned(editor)
                          : cuts   ? (Region){editor->cursor, 1, 1}
                                   : editor->sketch.region;
    editor_set_mode(editor, MODE_DRAW);
    if (selected || !cuts) {
        sketch_free(&editor->copied);
        editor->copied = sketch_copy(&editor->sketch, region);
        sketch_format(&editor->copied, &outcome->clipboard);
        outcome_say(outcome, SAY_EDIT_COPIED(region.width, region.height));
    }
    if (cuts) {
        Sketch sketch = whole_board(editor);
        shapes_rectangle(&sketch, &eraser, region, true);
        editor_commit(editor, sketch, outcome);
    }
}

/* Turns the block in hand, or else the selection, or else the whole board. */
static void orient(Editor *editor, Orientation orientation, Outcome *outcome)
{
    if (editor->mode == MODE_SELECT)
        lift(editor);
    if (editor->mode == MODE_PLACE) {
        sketch_orient(&editor->block, orientation);
        return;
    }
    editor_set_mode(editor, MODE_DRAW);
    Sketch sketch = whole_board(editor);
    sketch_orient(&sketch, orientation);
    editor_commit(editor, sketch, outcome);
    editor->brush.about = editor->sketch.region;
}

static void stretch(Editor *editor, Move direction, Outcome *outcome)
{
    editor_set_mode(editor, MODE_DRAW);
    if (!region_holds(editor->sketch.region, editor->cursor)) {
        outcome_say(outcome, SAY_EDIT_OFF_THE_BOARD);
        return;
    }
    Sketch sketch = whole_board(editor);
    sketch_stretch(&sketch, editor->cursor, direction);
    editor_commit(editor, sketch, outcome);
    editor->brush.about = editor->sketch.region;
}

/* Keeps the selection, or else the player's area and the walls around it. */
static void crop(Editor *editor, Outcome *outcome)
{
    const bool selected = editor->mode == MODE_SELECT;
    Sketch sketch =
        sketch_copy(&editor->sketch, selected ? spanned(editor) : editor->sketch.region);
    for (int32_t i = 0; !selected && editor->level && i < region_size(sketch.region); i++)
        if (!level_touches_floor(editor->level, i))
            sketch.squares[i] = ' ';
    editor_set_mode(editor, MODE_DRAW);
    if (!editor_commit(editor, sketch, outcome) && !selected)
        outcome_say(outcome, SAY_EDIT_NOTHING_TO_CROP);
    editor->brush.about = editor->sketch.region;
}

static bool block_command(Editor *editor, Command command, Outcome *outcome)
{
    if (command == COMMAND_SELECT && editor->mode == MODE_SELECT)
        select_all(editor);
    else if (command == COMMAND_SELECT)
        start_span(editor, MODE_SELECT);
    else if (command == COMMAND_LIFT && editor->mode == MODE_SELECT)
        lift(editor);
    else if (command == COMMAND_LIFT)
        outcome_say(outcome, SAY_EDIT_SELECT_FIRST);
    else if (command == COMMAND_COPY || command == COMMAND_CUT)
        copy(editor, command == COMMAND_CUT, outcome);
    else if (command == COMMAND_PASTE && editor->copied.region.width > 0)
        drawing_place(editor, sketch_copy(&editor->copied, editor->copied.region));
    else if (command == COMMAND_PASTE)
        outcome_say(outcome, SAY_EDIT_NOTHING_COPIED);
    else if (command == COMMAND_TURN_BLOCK)
        orient(editor, (Orientation){1, false}, outcome);
    else if (command == COMMAND_MIRROR_BLOCK || command == COMMAND_FLIP_BLOCK)
        orient(editor, (Orientation){command == COMMAND_FLIP_BLOCK ? 2 : 0, true}, outcome);
    else if (command == COMMAND_ADD_COLUMN || command == COMMAND_DROP_COLUMN)
        stretch(editor, command == COMMAND_ADD_COLUMN ? MOVE_RIGHT : MOVE_LEFT, outcome);
    else if (command == COMMAND_ADD_ROW || command == COMMAND_DROP_ROW)
        stretch(editor, command == COMMAND_ADD_ROW ? MOVE_DOWN : MOVE_UP, outcome);
    else if (command == COMMAND_CROP)
        crop(editor, outcome);
    else
        return false;
    return true;
}

bool drawing_take_piece(Editor *editor, Command command)
{
    for (size_t i = 0; i < PALETTE_PIECES; i++) {
        if (drawing_palette[i].command == command) {
            editor->brush.piece = drawing_palette[i].piece;
            return true;
        }
    }
    return false;
}

bool drawing_command(Editor *editor, Command command, Outcome *outcome)
{
    Move direction;
    if (command_run(command, &direction) && editor->mode == MODE_DRAW) {
        stroke(editor, &editor->brush, place_beside(editor->cursor, direction), outcome);
    } else if (command_step(command, &direction) || command_run(command, &direction)) {
        move_cursor(editor, place_beside(editor->cursor, direction));
    } else if (command == COMMAND_APPLY && editor->mode == MODE_SELECT) {
        lift(editor);
    } else if (command == COMMAND_APPLY || drawing_take_piece(editor, command)) {
        finish(editor, outcome);
    } else if (command == COMMAND_LINE || command == COMMAND_RECTANGLE) {
        const EditorMode mode = command == COMMAND_LINE ? MODE_LINE : MODE_RECTANGLE;
        if (editor->mode == mode)
            finish(editor, outcome);
        else
            start_span(editor, mode);
    } else {
        return block_command(editor, command, outcome);
    }
    return true;
}

/* A press inside a selection picks it up. Elsewhere it starts the stroke, the shape or the
 * selection afresh. */
static void press(Editor *editor, Place place, Outcome *outcome)
{
    const Region marked = drawing_marked(editor);
    if (editor->mode == MODE_SELECT && region_size(marked) > 1 && region_holds(marked, place))
        lift(editor);
    if (editor->mode == MODE_PLACE && region_holds(marked, place))
        editor->cursor = place;
    move_cursor(editor, place);
    editor->anchor = editor->cursor;
    if (editor->mode == MODE_DRAW)
        finish(editor, outcome);
}

void drawing_mouse(Editor *editor, ActionKind act, Place place, Outcome *outcome)
{
    const bool drags = editor->dragging;
    editor->dragging = act == ACTION_PRESS || (drags && act == ACTION_DRAG);
    if (act == ACTION_PRESS) {
        press(editor, place, outcome);
    } else if (act == ACTION_RIGHT_CLICK && editor->mode == MODE_DRAW) {
        move_cursor(editor, place);
        stroke(editor, &(Brush){' ', editor->brush.symmetry, editor->brush.about}, place, outcome);
    } else if (act == ACTION_RIGHT_CLICK) {
        editor_set_mode(editor, MODE_DRAW);
    } else if (drags && editor->mode == MODE_DRAW) {
        stroke(editor, &editor->brush, place, outcome);
    } else if (drags) {
        move_cursor(editor, place);
        const bool spans = editor->mode != MODE_SELECT && region_size(spanned(editor)) > 1;
        if (act == ACTION_RELEASE && (spans || editor->mode == MODE_PLACE))
            finish(editor, outcome);
    }
}
