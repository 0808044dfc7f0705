/* Choosing a solution from the session's list, and what to do with it. */
#include "tui/puzzle/solutions_screen.h"

#include <stdlib.h>

#include "base/memory.h"
#include "tui/common/frame.h"
#include "tui/common/page.h"
#include "tui/common/present.h"

typedef struct {
    Session *session;
    Outcome list;
    size_t selected, top;
} SolutionsScreen;

static void read_list(SolutionsScreen *screen)
{
    outcome_clear(&screen->list);
    session_do(screen->session, &(Action){.command = COMMAND_SOLUTIONS}, &screen->list);
    if (screen->selected >= screen->list.choices)
        screen->selected = screen->list.choices - 1;
}

static void draw(void *self, Ui *ui)
{
    static const Offer tips[] = {{COMMAND_CONFIRM, "replay"},    {COMMAND_COPY_MOVES, "copy"},
                                 {COMMAND_OPTIMIZE, "optimize"}, {COMMAND_DELETE, "delete"},
                                 {COMMAND_CANCEL, "back"},       {COMMAND_QUIT, "quit"}};
    SolutionsScreen *screen = self;
    const Rect body = frame_body(ui);
    const size_t rows = body.height > 0 ? (size_t)body.height : 0;
    screen->top = screen->selected - (rows > 0 ? screen->selected % rows : 0);
    frame_text(ui, 1, 0, body.width, TONE_STRONG, words_plain(screen->list.page));
    for (size_t row = 0; row < rows && screen->top + row < screen->list.choices; row++) {
        const bool selected = screen->top + row == screen->selected;
        const int y = body.y + (int)row;
        Text line = {0};
        text_add(&line, selected ? ">" : " ");
        ui_words(ui, screen->list.said.items[screen->top + row], &line);
        if (selected) {
            canvas_fill(ui->canvas, (Rect){1, y, body.width - 2, 1},
                        theme_style(&ui->theme, TONE_SELECTED));
            ui_rest_cursor(ui, 1, y);
        }
        frame_text(ui, 1, y, body.width - 1, selected ? TONE_SELECTED : TONE_PLAIN, line.bytes);
        text_free(&line);
    }
    frame_footer(ui, tips, COUNT_OF(tips));
}

/* The list stays while a warning waits for its second press, and after a deletion. Otherwise what
 * comes of the command is seen on the board. */
static void use(SolutionsScreen *screen, Ui *ui, Command command)
{
    Outcome outcome = {0};
    session_do(screen->session, &(Action){.command = command, .number = screen->selected + 1},
               &outcome);
    const bool stays = command == COMMAND_DELETE || outcome.wants_repeat;
    present_outcome(ui, &outcome);
    if (stays)
        read_list(screen);
    else
        ui_pop(ui);
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    SolutionsScreen *screen = self;
    const Rect body = frame_body(ui);
    const long by = page_scroll(input, command, body.height);
    const size_t clicked = screen->top + (size_t)(input->y - body.y);
    if (by != 0)
        screen->selected = page_move_selection(screen->selected, by, screen->list.choices);
    else if (input->kind == INPUT_PRESS && rect_holds(body, input->x, input->y) &&
             clicked < screen->list.choices)
        screen->selected = clicked;
    else if (command == COMMAND_CONFIRM || command == COMMAND_RIGHT || command == COMMAND_REPLAY)
        use(screen, ui, COMMAND_REPLAY);
    else if (command == COMMAND_COPY_MOVES || command == COMMAND_OPTIMIZE ||
             command == COMMAND_DELETE)
        use(screen, ui, command);
    else if (command == COMMAND_CANCEL || command == COMMAND_LEFT ||
             input->kind == INPUT_RIGHT_CLICK)
        ui_pop(ui);
    else if (command == COMMAND_BROWSE)
        ui_choose(ui, CHOICE_BROWSE_LEVELS);
    else
        return false;
    return true;
}

static void close_screen(void *self)
{
    SolutionsScreen *screen = self;
    outcome_clear(&screen->list);
    free(screen);
}

static const HelpTopic help = {
    .title = "Help: the solutions of this level",
    .notes = "Your own come first, then those in the level's file, then the solver's. Using one "
             "that is not "
             "yours makes the game in progress count as aided.",
};

bool solutions_screen_open(Ui *ui, Session *session)
{
    static const ViewOps ops = {SCOPE_SOLUTIONS, draw, take_input, NULL, close_screen, &help};
    SolutionsScreen *screen = memory_new(1, sizeof *screen);
    screen->session = session;
    read_list(screen);
    const bool listed = screen->list.choices > 0;
    if (listed)
        ui_push(ui, &ops, screen);
    else
        close_screen(screen);
    return listed;
}
