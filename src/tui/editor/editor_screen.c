/* The editor's screen: status line, palette, board, verdict, and the keys of the mode. */
#include "tui/editor/editor_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/editor/editor_messages.h"
#include "game/editor/editor_session.h"
#include "tui/common/frame.h"
#include "tui/common/present.h"
#include "tui/editor/details_form.h"
#include "tui/editor/plane_view.h"

enum { PIECES = sizeof EDITOR_PIECES - 1, TOOLS = 4, MOST_TIPS = 10 };

/* A shorter body than this has no row for the palette. */
enum { PALETTE_LEAST_ROWS = 10 };

static const struct {
    Command command;
    EditorMode mode; /* the one that it starts, if not MODE_DRAW */
    const char *label;
} tools[TOOLS] = {{COMMAND_LINE, MODE_LINE, "line"},
                  {COMMAND_RECTANGLE, MODE_RECTANGLE, "rectangle"},
                  {COMMAND_SELECT, MODE_SELECT, "select"},
                  {COMMAND_UNDO, MODE_DRAW, "undo"}};

typedef struct {
    Session *session;
    PlaneView view;
    Rect palette[PIECES + TOOLS]; /* where each entry was last drawn */
} EditorScreen;

static int32_t count_pieces(const Sketch *sketch, const char *pieces)
{
    int32_t count = 0;
    for (int32_t i = 0; i < region_size(sketch->region); i++)
        count += strchr(pieces, sketch->squares[i]) != NULL;
    return count;
}

/* The figures go on the right, and the name and title get what room is left. */
static void draw_status(const Editor *editor, Ui *ui)
{
    const int width = canvas_bounds(ui->canvas).width;
    const Region board = editor->sketch.region;
    Text text = {0};
    if (region_holds(board, editor->cursor))
        words_add_place(&text, (Place){editor->cursor.column - board.corner.column,
                                       editor->cursor.row - board.corner.row});
    text_format(&text, "  %dx%d  Crates %d  Targets %d", board.width, board.height,
                count_pieces(&editor->sketch, "$*"), count_pieces(&editor->sketch, ".*+"));
    const int end = width >= 2 * (int)text.length ? width - 1 - (int)text.length : width;
    frame_text(ui, end, 0, width, TONE_QUIET, text.bytes);
    text_cut(&text, 0);
    text_format(&text, " %zu/%zu ", editor->edits.current + 1, editor->edits.count);
    int x = frame_text(ui, 1, 0, end / 2, TONE_STRONG, editor->source.name);
    x = frame_text(ui, x, 0, end, TONE_PLAIN, text.bytes);
    if (edits_unsaved(&editor->edits))
        x = frame_text(ui, x, 0, end, TONE_DOUBT, "unsaved ");
    frame_text(ui, x + 1, 0, end - 1, TONE_PLAIN, editor_current(editor)->text.title);
    text_free(&text);
}

/* Each piece as it looks, with its character; then the tools. */
static void draw_palette(EditorScreen *screen, const Editor *editor, Ui *ui, int y)
{
    const int width = canvas_bounds(ui->canvas).width;
    int x = 1;
    for (int i = 0; i < PIECES; i++) {
        const char piece = EDITOR_PIECES[i];
        const Glyph glyph = theme_glyph(&ui->theme, plane_view_look(piece), ui->legend_size);
        const char key[] = {(char)(piece == ' ' ? '-' : piece), '\0'};
        const int start = x;
        x = frame_text(ui, x, y, width, piece == editor->brush.piece ? TONE_SELECTED : TONE_KEY,
                       key);
        x = canvas_text(ui->canvas, x + 1, y, width, glyph.style, glyph.rows[0]) + 2;
        screen->palette[i] = (Rect){start, y, x - start, 1};
    }
    for (int i = 0; i < TOOLS; i++) {
        const int start = x;
        const bool chosen = editor->mode == tools[i].mode && editor->mode != MODE_DRAW;
        x = frame_text(ui, x, y, width, TONE_KEY, ui_key(ui, tools[i].command).text);
        x = 2 +
            frame_text(ui, x + 1, y, width, chosen ? TONE_SELECTED : TONE_PLAIN, tools[i].label);
        screen->palette[PIECES + i] = (Rect){start, y, x - start, 1};
    }
}

/* As in a message, only the opening words take the tone. */
static void draw_verdict(const Editor *editor, Ui *ui, int y)
{
    const int width = canvas_bounds(ui->canvas).width;
    const Message verdict = editor_say_verdict(editor);
    Text text = {0};
    ui_words(ui, verdict, &text);
    frame_text(ui, 1, y, width, TONE_PLAIN, text.bytes);
    text_cut(&text, strcspn(text.bytes, ":"));
    frame_text(ui, 1, y, width, words_tone(verdict), text.bytes);
    text_free(&text);
}

static void draw_symmetry(const Editor *editor, Ui *ui, int y)
{
    Text text = {0};
    text_format(&text, " Symmetry: %s ", words_plain(editor_say_symmetry(editor->brush.symmetry)));
    const int width = canvas_bounds(ui->canvas).width;
    frame_text(ui, width - (int)text.length, y, width, TONE_QUIET, text.bytes);
    text_free(&text);
}

static void draw_keys(const Editor *editor, Ui *ui)
{
    static const KeyTip by_mode[][MOST_TIPS] = {
        [MODE_DRAW] = {{COMMAND_DRAW_WALL, "wall"},
                       {COMMAND_DRAW_CRATE, "crate"},
                       {COMMAND_DRAW_TARGET, "target"},
                       {COMMAND_DRAW_PLAYER, "you"},
                       {COMMAND_DRAW_FLOOR, "erase"},
                       {COMMAND_TEST_PLAY, "test"},
                       {COMMAND_SAVE, "save"}},
        [MODE_LINE] = {{COMMAND_UP, "move"},
                       {COMMAND_APPLY, "draw it"},
                       {COMMAND_CANCEL, "cancel"}},
        [MODE_SELECT] = {{COMMAND_LIFT, "move"},
                         {COMMAND_COPY, "copy"},
                         {COMMAND_CUT, "cut"},
                         {COMMAND_TURN_BLOCK, "turn"},
                         {COMMAND_MIRROR_BLOCK, "mirror"},
                         {COMMAND_CROP, "crop"},
                         {COMMAND_CANCEL, "cancel"}},
        [MODE_PLACE] = {{COMMAND_UP, "move"},
                        {COMMAND_APPLY, "put down"},
                        {COMMAND_TURN_BLOCK, "turn"},
                        {COMMAND_MIRROR_BLOCK, "mirror"},
                        {COMMAND_CANCEL, "cancel"}},
        [MODE_TEST] = {{COMMAND_UP, "move"},
                       {COMMAND_UNDO, "undo"},
                       {COMMAND_RECTANGLE, "restart"},
                       {COMMAND_TEST_PLAY, "back to drawing"}},
        [MODE_PULL] = {{COMMAND_UP, "pull"},
                       {COMMAND_DRAW_CRATE_HOME, "crates to targets"},
                       {COMMAND_UNDO, "undo"},
                       {COMMAND_PULL, "back to drawing"}},
        [MODE_OFFER] = {{COMMAND_APPLY, "keep it"}, {COMMAND_CANCEL, "take it back"}},
    };
    KeyTip tips[MOST_TIPS];
    memcpy(tips, by_mode[editor->mode == MODE_RECTANGLE ? MODE_LINE : editor->mode], sizeof tips);
    size_t count = 0;
    while (tips[count].label)
        count++;
    tips[count++] = (KeyTip){COMMAND_HELP, "help"};
    tips[count++] = (KeyTip){COMMAND_QUIT, editor->came_from_play ? "back" : "quit"};
    frame_footer(ui, tips, count);
}

static void draw(void *self, Ui *ui)
{
    EditorScreen *screen = self;
    const Editor *editor = editor_session_read(screen->session);
    const Rect body = frame_body(ui);
    const int palette_rows = body.height >= PALETTE_LEAST_ROWS, verdict_rows = body.height > 1;
    const Rect area = {body.x, body.y + palette_rows, body.width,
                       body.height - palette_rows - verdict_rows};
    plane_view_draw(&screen->view, editor, ui, area);
    draw_status(editor, ui);
    memset(screen->palette, 0, sizeof screen->palette);
    if (palette_rows > 0)
        draw_palette(screen, editor, ui, body.y);
    if (palette_rows > 0 && editor->brush.symmetry != DRAW_FREELY)
        draw_symmetry(editor, ui, area.y);
    if (verdict_rows > 0)
        draw_verdict(editor, ui, area.y + area.height);
    draw_keys(editor, ui);
}

static void click_palette(const EditorScreen *screen, Ui *ui, const Input *input)
{
    for (int i = 0; i < PIECES + TOOLS; i++) {
        if (!rect_holds(screen->palette[i], input->x, input->y))
            continue;
        if (i < PIECES)
            editor_session_choose_piece(screen->session, EDITOR_PIECES[i]);
        else
            present_action(ui, screen->session, (Action){.command = tools[i - PIECES].command});
    }
}

static void use_mouse(const EditorScreen *screen, Ui *ui, const Input *input)
{
    const MouseAct act = input->kind == INPUT_PRESS     ? MOUSE_PRESS
                         : input->kind == INPUT_DRAG    ? MOUSE_DRAG
                         : input->kind == INPUT_RELEASE ? MOUSE_RELEASE
                                                        : MOUSE_ERASE;
    Outcome outcome = {0};
    if (act == MOUSE_DRAG || act == MOUSE_RELEASE ||
        rect_holds(screen->view.area, input->x, input->y))
        editor_session_mouse(screen->session, act,
                             plane_view_place_at(&screen->view, input->x, input->y), &outcome);
    else if (act == MOUSE_PRESS)
        click_palette(screen, ui, input);
    present_outcome(ui, &outcome);
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    EditorScreen *screen = self;
    Action action = {.command = command};
    if (input->kind == INPUT_PASTE) {
        action = (Action){ACTION_PASTE, .text = input->paste, .length = input->paste_length};
    } else if (input->kind == INPUT_WHEEL_UP || input->kind == INPUT_WHEEL_DOWN) {
        action.command = input->kind == INPUT_WHEEL_UP ? COMMAND_UNDO : COMMAND_REDO;
    } else if (input->kind != INPUT_KEY) {
        use_mouse(screen, ui, input);
        return true;
    }
    const bool used = present_action(ui, screen->session, action);
    if (command == COMMAND_DETAILS)
        details_form_open(ui, screen->session);
    return used || command == COMMAND_DETAILS;
}

static double tick(void *self, Ui *ui, double now)
{
    const EditorScreen *screen = self;
    return present_tick(ui, screen->session, now);
}

static const LegendEntry legend[] = {
    {LOOK_BLAMED, "to blame"},           {LOOK_GAP, "gap"},
    {LOOK_DEAD_SQUARE, "dead square"},   {LOOK_UNUSED_FLOOR, "unused floor"},
    {LOOK_UNUSED_CRATE, "unused crate"}, {0, NULL},
};

static const HelpTopic help = {
    .title = "Help: draw a level, and the solver says whether it works.",
    .notes = "A run key draws the last piece again as it moves. Draw past the edge, and the board "
             "grows. With nothing selected, turning and copying take the whole board.\n\n"
             "Mouse: choose a piece or a tool at the top, and click or drag. The right button "
             "erases, and the wheel undoes and redoes. Drag a selection to move it.\n\n"
             "Quitting does not write your file, but keeps your changes for the next time. See man "
             "cratecrawl-edit.",
    .legend = legend,
    .own_glyphs = plane_view_glyph,
};

void editor_screen_open(Ui *ui, Session *session)
{
    static const ViewOps ops = {SCOPE_EDITOR, draw, take_input, tick, free, &help};
    EditorScreen *screen = memory_new(1, sizeof *screen);
    screen->session = session;
    ui_push(ui, &ops, screen);
}
