/* The board as it is being drawn, the palette, and the commands of each mode. */
#include "game/editor/editor_scene.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/editor/drawing.h"
#include "game/editor/editor_messages.h"
#include "game/session/showing.h"

/* Without a player there is no telling inside from out, so all the board's floor shows as floor. */
static bool is_inside(const Editor *editor, Place place)
{
    return editor->level ? level_has(editor->level, editor_square(editor, place), TILE_FLOOR)
                         : region_holds(editor->sketch.region, place);
}

/* It has any shape or block that is under way. */
static SceneBoard drawing_board(const Editor *editor)
{
    Sketch sketch = drawing_preview(editor);
    Place images[MOST_IMAGES];
    const bool paints =
        editor->mode == MODE_DRAW || editor->mode == MODE_LINE || editor->mode == MODE_RECTANGLE;
    const int32_t image_count = paints ? shapes_images(&editor->brush, editor->cursor, images) : 0;
    Region region = sketch.region;
    for (int32_t i = 1; i < image_count; i++)
        region = region_with(region, images[i]);

    SceneBoard board = scene_board_blank(region);
    for (int32_t i = 0; i < region_size(region); i++) {
        const char piece = sketch_at(&sketch, region_place(region, i));
        if (piece != ' ' || is_inside(editor, region_place(region, i)))
            board.squares[i] = square_of_xsb(piece);
    }
    for (int32_t i = 1; i < image_count; i++)
        board.squares[region_index(region, images[i])].marks |= MARK_IMAGE;
    board.has_cursor = true;
    board.here = board.focus = board.cursor = editor->cursor;
    board.selection = drawing_marked(editor);
    board.gripped = editor->dragging;
    sketch_free(&sketch);
    return board;
}

/* The board of the test's own scene, moved to where the level is on the plane. */
static SceneBoard test_board(const Editor *editor)
{
    Scene test;
    session_scene(editor->test.session, &test);
    SceneBoard board = test.board;
    test.board = (SceneBoard){0};
    scene_free(&test);
    board.region.corner = editor->sketch.region.corner;
    board.here = board.focus = place_add(board.region.corner, board.here);
    board.cursor = place_add(board.region.corner, board.cursor);
    return board;
}

static void mark_findings(const Editor *editor, SceneBoard *board)
{
    const Viewpoint viewpoint = {.level = editor->level};
    const Answer *answer = &editor->checks.results.answer;
    if (editor->gap != NO_SQUARE)
        scene_board_square(board, viewpoint, editor->gap)->marks |= MARK_GAP;
    if (editor->session.context->dead_squares)
        scene_board_mark(board, viewpoint, editor->session.dead_squares, MARK_DEAD);
    if (editor->mode == MODE_TEST)
        return;
    if (answer->verdict == VERDICT_DEAD)
        showing_mark_deadlock(board, viewpoint, answer);
    bool *unused = editor->shows_unused ? editor_find_unused(editor) : NULL;
    scene_board_mark(board, viewpoint, unused, MARK_UNUSED);
    free(unused);
}

static int32_t count_pieces(const Sketch *sketch, const char *pieces)
{
    int32_t count = 0;
    for (int32_t i = 0; i < region_size(sketch->region); i++)
        count += strchr(pieces, sketch->squares[i]) != NULL;
    return count;
}

static void show_level(const Editor *editor, Scene *scene)
{
    const Revision *level = &editor_current(editor)->text;
    const Region region = editor->sketch.region;
    Text place = {0};
    if (region_holds(region, editor->cursor))
        words_add_place(&place, place_from(region.corner, editor->cursor));
    scene->caption = scene_text(scene, "%s  %dx%d  Crates %d  Targets %d", text_string(&place),
                                region.width, region.height, count_pieces(&editor->sketch, "$*"),
                                count_pieces(&editor->sketch, ".*+"));
    text_free(&place);
    scene->name = editor->source.name;
    scene->title = level->title;
    scene->text = scene_text(scene, "%s\n%s\n%.*s", level->title, level->author,
                             *level->notes ? (int)strlen(level->notes) - 1 : 0, level->notes);
    scene->counters[COUNTER_LEVEL] = (Counter){"Level", (int64_t)editor->edits.current + 1,
                                               .most = (int64_t)editor->edits.count};
    scene->unsaved = edits_unsaved(&editor->edits);
}

static void show_palette(const Editor *editor, Scene *scene)
{
    for (const PaletteEntry *entry = drawing_palette; entry < drawing_palette + PALETTE_PIECES;
         entry++)
        scene->pieces[scene->piece_count++] = (SceneEntry){
            square_of_xsb(entry->piece), entry->command,
            SAY_TEXT(scene_text(scene, "%c", entry->piece == ' ' ? '-' : entry->piece)),
            .lit = entry->piece == editor->brush.piece};
    const struct {
        Command command;
        bool in_use;
    } tools[] = {{COMMAND_LINE, editor->mode == MODE_LINE},
                 {COMMAND_RECTANGLE, editor->mode == MODE_RECTANGLE},
                 {COMMAND_SELECT, editor->mode == MODE_SELECT},
                 {COMMAND_UNDO, false}};
    for (size_t i = 0; i < COUNT_OF(tools); i++)
        scene->tools[scene->tool_count++] =
            (SceneEntry){.command = tools[i].command,
                         .name = SAY_TEXT(command_info(tools[i].command)->name),
                         .lit = tools[i].in_use};
    scene->note = message_if(editor->brush.symmetry != DRAW_FREELY,
                             SAY_EDIT_SYMMETRY_NOTE(editor_say_symmetry(editor->brush.symmetry)));
}

static void offer_commands(EditorMode mode, Scene *scene)
{
    if (mode == MODE_DRAW)
        SCENE_OFFER(scene, {COMMAND_DRAW_WALL, "wall"}, {COMMAND_DRAW_CRATE, "crate"},
                    {COMMAND_DRAW_TARGET, "target"}, {COMMAND_DRAW_PLAYER, "you"},
                    {COMMAND_DRAW_FLOOR, "erase"}, {COMMAND_TEST_PLAY, "test"},
                    {COMMAND_SAVE, "save"});
    else if (mode == MODE_LINE || mode == MODE_RECTANGLE)
        SCENE_OFFER(scene, {COMMAND_UP, "move"}, {COMMAND_APPLY, "draw it"},
                    {COMMAND_CANCEL, "cancel"});
    else if (mode == MODE_SELECT)
        SCENE_OFFER(scene, {COMMAND_LIFT, "move"}, {COMMAND_COPY, "copy"}, {COMMAND_CUT, "cut"},
                    {COMMAND_TURN_BLOCK, "turn"}, {COMMAND_MIRROR_BLOCK, "mirror"},
                    {COMMAND_CROP, "crop"}, {COMMAND_CANCEL, "cancel"});
    else if (mode == MODE_PLACE)
        SCENE_OFFER(scene, {COMMAND_UP, "move"}, {COMMAND_APPLY, "put down"},
                    {COMMAND_TURN_BLOCK, "turn"}, {COMMAND_MIRROR_BLOCK, "mirror"},
                    {COMMAND_CANCEL, "cancel"});
    else if (mode == MODE_TEST)
        SCENE_OFFER(scene, {COMMAND_UP, "move"}, {COMMAND_UNDO, "undo"},
                    {COMMAND_RESTART, "restart"}, {COMMAND_TEST_PLAY, "back to drawing"});
    else if (mode == MODE_PULL)
        SCENE_OFFER(scene, {COMMAND_UP, "pull"}, {COMMAND_DRAW_CRATE_HOME, "crates to targets"},
                    {COMMAND_UNDO, "undo"}, {COMMAND_PULL, "back to drawing"});
    else
        SCENE_OFFER(scene, {COMMAND_APPLY, "keep it"}, {COMMAND_CANCEL, "take it back"});
}

void editor_scene(const Session *session, Scene *scene)
{
    const Editor *editor = editor_session_read(session);
    SceneBoard *board = &scene->board;
    *board = editor->mode == MODE_TEST ? test_board(editor) : drawing_board(editor);
    board->frame = editor->sketch.region;
    board->number = session->board_number;
    board->on_plane = true;
    if (editor->level)
        mark_findings(editor, board);
    show_level(editor, scene);
    show_palette(editor, scene);
    scene->verdict = editor_say_verdict(editor);
    offer_commands(editor->mode, scene);
    SCENE_OFFER(scene, {COMMAND_HELP, "help"},
                {COMMAND_QUIT, editor->came_from_play ? "back" : "quit"});
}
