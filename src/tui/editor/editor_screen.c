/* The editor's screen: status line, palette, board and verdict. */
#include "tui/editor/editor_screen.h"

#include <inttypes.h>
#include <string.h>

#include "tui/common/frame.h"
#include "tui/common/present.h"
#include "tui/editor/details_form.h"

/* A shorter body than this has no row for the palette. */
enum { PALETTE_LEAST_ROWS = 10 };

/* The figures go on the right, and the name and title get what room is left. */
static void draw_status(Ui *ui, const Scene *scene)
{
    const int width = canvas_bounds(ui->canvas).width, figures = canvas_width(scene->caption);
    const int end = width >= 2 * figures ? width - 1 - figures : width;
    frame_text(ui, end, 0, width, TONE_QUIET, scene->caption);

    Text number = {0};
    text_format(&number, " %" PRId64 "/%" PRId64 " ", scene->counters[COUNTER_LEVEL].value,
                scene->counters[COUNTER_LEVEL].most);
    int x = frame_text(ui, 1, 0, end / 2, TONE_STRONG, scene->name);
    x = frame_text(ui, x, 0, end, TONE_PLAIN, number.bytes);
    if (scene->unsaved)
        x = frame_text(ui, x, 0, end, TONE_DOUBT, "unsaved ");
    frame_text(ui, x + 1, 0, end - 1, TONE_PLAIN, scene->title);
    text_free(&number);
}

/* Each piece as it looks, with its character; then the tools. */
static void draw_palette(BoardScreen *screen, Ui *ui, const Scene *scene, int y)
{
    const int width = canvas_bounds(ui->canvas).width;
    const Size size = size_at_most(ui->legend_size, SIZE_NORMAL);
    for (int i = 0, x = 1; i < scene->piece_count + scene->tool_count; i++) {
        const int start = x;
        if (i < scene->piece_count) {
            const SceneEntry *piece = &scene->pieces[i];
            x = frame_words(ui, x, y, width, piece->lit ? TONE_SELECTED : TONE_KEY, piece->name);
            x = 1 + frame_legend(ui, x + 1, y, piece->sample, size, "");
        } else {
            const SceneEntry *tool = &scene->tools[i - scene->piece_count];
            x = frame_text(ui, x, y, width, TONE_KEY, ui_key(ui, tool->command).text);
            x = frame_words(ui, x + 1, y, width, tool->lit ? TONE_SELECTED : TONE_PLAIN,
                            tool->name) +
                2;
        }
        screen->spots[i] = (Rect){start, y, x - start, 1};
    }
}

/* As in a message, only the opening words take the tone. */
static void draw_verdict(Ui *ui, Message verdict, int y)
{
    const int width = canvas_bounds(ui->canvas).width;
    Text text = {0};
    ui_words(ui, verdict, &text);
    frame_text(ui, 1, y, width, TONE_PLAIN, text.bytes);
    text_cut(&text, strcspn(text.bytes, ":"));
    frame_text(ui, 1, y, width, words_tone(verdict), text.bytes);
    text_free(&text);
}

static void draw(BoardScreen *screen, Ui *ui, const Scene *scene)
{
    const Rect body = frame_body(ui);
    const int palette_rows = body.height >= PALETTE_LEAST_ROWS, verdict_rows = body.height > 1;
    const Rect area = {body.x, body.y + palette_rows, body.width,
                       body.height - palette_rows - verdict_rows};
    board_screen_draw(screen, ui, scene, area);
    draw_status(ui, scene);
    if (palette_rows > 0) {
        draw_palette(screen, ui, scene, body.y);
        frame_words_right(ui, area.y, body.width, scene->note);
    }
    if (verdict_rows > 0)
        draw_verdict(ui, scene->verdict, area.y + area.height);
}

static Action palette_action(const BoardScreen *screen, int spot)
{
    Scene scene;
    session_scene(screen->session, &scene);
    const Action action = spot < scene.piece_count
                              ? (Action){ACTION_CHOOSE, .command = scene.pieces[spot].command}
                              : (Action){.command = scene.tools[spot - scene.piece_count].command};
    scene_free(&scene);
    return action;
}

/* A stroke may be dragged beyond the board's area, but must start within it. */
static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    const BoardScreen *screen = self;
    const int spot = board_screen_spot(screen, input);
    if (spot >= 0)
        return present_action(ui, screen->session, palette_action(screen, spot));
    if ((input->kind == INPUT_PRESS || input->kind == INPUT_RIGHT_CLICK) &&
        !rect_holds(screen->viewport.cells, input->x, input->y))
        return true;
    const bool used = board_screen_input(self, ui, input, board_screen_wheel(input, command));
    if (command == COMMAND_DETAILS)
        details_form_open(ui, screen->session);
    return used || command == COMMAND_DETAILS;
}

static const LegendEntry legend[] = {
    {{.piece = PIECE_CRATE, .marks = MARK_BLAMED}, "to blame"},
    {{.marks = MARK_GAP}, "gap"},
    {{.marks = MARK_DEAD}, "dead square"},
    {{.marks = MARK_UNUSED}, "unused floor"},
    {{.piece = PIECE_CRATE, .marks = MARK_UNUSED}, "unused crate"},
    {.name = NULL},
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
};

const ScreenLayout editor_layout = {&help, draw, take_input, NULL};
