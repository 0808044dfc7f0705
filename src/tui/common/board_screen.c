/* A session's board on the screen. */
#include "tui/common/board_screen.h"

#include "tui/common/present.h"

static void follow_board(BoardScreen *screen)
{
    if (screen->board_number == screen->session->board_number)
        return;
    screen->board_number = screen->session->board_number;
    screen->panel_hidden = false;
    pointer_let_go(&screen->pointer);
    board_view_reset(&screen->view);
}

/* The loop deals with these, whatever the screen. */
static bool is_for_the_loop(Command command)
{
    return command == COMMAND_HELP || command == COMMAND_QUIT || command == COMMAND_THEME ||
           command == COMMAND_SQUARES || command == COMMAND_REDRAW;
}

bool board_screen_input(BoardScreen *screen, Ui *ui, const Input *input, Command command,
                        bool pointing)
{
    Session *session = screen->session;
    follow_board(screen);
    if (!pointing || !session->level)
        pointer_let_go(&screen->pointer);
    else if (pointer_input(&screen->pointer, ui, session, &screen->view, input, command))
        return true;
    if (input->kind == INPUT_PASTE)
        return present_action(
            ui, session,
            (Action){ACTION_PASTE, .text = input->paste, .length = input->paste_length});
    if (is_for_the_loop(command) || (command == COMMAND_NONE && input->kind != INPUT_KEY))
        return false;
    screen->panel_hidden =
        command == COMMAND_CANCEL ? !screen->panel_hidden : screen->panel_hidden && !pointing;
    return present_action(ui, session, (Action){.command = command});
}

double board_screen_tick(BoardScreen *screen, Ui *ui, double now)
{
    const double due = present_tick(ui, screen->session, now);
    follow_board(screen);
    return due;
}

BoardView *board_screen_begin(BoardScreen *screen)
{
    board_view_set(&screen->view, screen->session->level, screen->session->position);
    screen->view.orientation = session_viewpoint(screen->session).orientation;
    return &screen->view;
}

void board_screen_mark_way(BoardScreen *screen, Square player, const char *moves, size_t count)
{
    BoardView *view = &screen->view;
    Square crate = NO_SQUARE;
    for (Move move; count > 0 && move_from_letter(*moves, &move); moves++, count--) {
        player = level_neighbour(view->level, player, move);
        if (*moves != move_letter(move, true))
            continue;
        crate = level_neighbour(view->level, player, move);
        if (look_is_bare(view->looks[crate]))
            view->looks[crate] = LOOK_REACH;
    }
    if (crate != NO_SQUARE && view->looks[crate] == LOOK_TARGET)
        view->looks[crate] = LOOK_REACH_TARGET;
    else if (crate != NO_SQUARE && view->looks[crate] == LOOK_REACH)
        view->looks[crate] = LOOK_WAY_END;
}

static void mark_hint(BoardScreen *screen)
{
    const SolverHelp *help = &screen->session->help;
    const Trip *hint = &help->hint;
    BoardView *view = &screen->view;
    board_screen_mark_way(screen, hint->stand, hint->moves.bytes, hint->moves.length);
    view->looks[hint->crate] =
        (uint8_t)(LOOK_HINT_UP + (unsigned)orientation_move(view->orientation, hint->first_push));
    if (help->reply.question == QUESTION_HINT)
        view->focus = hint->crate;
}

static void mark_deadlock(BoardView *view, const Answer *answer, const Position *position)
{
    for (int32_t i = 0; i < answer->stake_count; i++) {
        uint8_t *look = &view->looks[answer->stake_squares[i]];
        if (*look == LOOK_TARGET)
            *look = LOOK_AT_STAKE;
        else if (look_is_bare(*look))
            *look = LOOK_SHUT_OFF;
    }
    for (int32_t i = 0; i < answer->culprit_count; i++) {
        if (position_has_crate(position, answer->culprits[i])) {
            view->looks[answer->culprits[i]] = LOOK_BLAMED;
            view->focus = answer->culprits[i];
        }
    }
}

void board_screen_draw(BoardScreen *screen, Ui *ui, Rect area)
{
    const Session *session = screen->session;
    const Reply *reply = &session->help.reply;
    BoardView *view = &screen->view;
    if (session->help.hinting)
        mark_hint(screen);
    if (reply->question > QUESTION_LIVE && reply->answer.verdict == VERDICT_DEAD)
        mark_deadlock(view, &reply->answer, session->position);
    pointer_mark(&screen->pointer, view);
    board_view_draw(view, ui->canvas, &ui->theme, area, ui->sizes);
    ui->legend_size = view->size;
    const Rect cell = board_view_cell(view, screen->pointer.aiming ? screen->pointer.cursor
                                                                   : session->position->player);
    ui_rest_cursor(ui, cell.x, cell.y);
}
