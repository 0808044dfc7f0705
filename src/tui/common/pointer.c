/* Pointing at the board. */
#include "tui/common/pointer.h"

#include "base/memory.h"
#include "tui/common/frame.h"
#include "tui/common/present.h"

enum { LEAP = 5 }; /* how far a run key takes the cursor */

/* One input's worth of what pointing needs. */
typedef struct {
    Pointer *pointer;
    Ui *ui;
    const Level *level;
    const Position *position;
    Session *session;
} Pointing;

void pointer_let_go(Pointer *pointer)
{
    pointer->aiming = pointer->holding = pointer->dragging = false;
}

static void say(const Pointing *at, Phrase phrase)
{
    ui_say(at->ui, message_of(phrase));
}

/* Moves the cursor, and says what is under it. */
static void point_at(const Pointing *at, Square square)
{
    at->pointer->cursor = square;
    present_action(at->ui, at->session, (Action){ACTION_INSPECT, .square = square});
}

static void pick_up(const Pointing *at, Square crate)
{
    Pointer *pointer = at->pointer;
    route_reach(at->level, at->position, at->session->ops->handling, crate, pointer->reach);
    pointer->crate = crate;
    pointer->holding = false;
    for (Square square = 0; square < level_squares(at->level); square++)
        pointer->holding |= pointer->reach[square];
    say(at, pointer->holding ? SAY_CRATE_PICKED : SAY_CRATE_STUCK);
}

/* Walks there, or sends the crate in hand. The pointer stays as it is if that cannot be done. */
static void go(const Pointing *at, Square square)
{
    Pointer *pointer = at->pointer;
    const Action send = {ACTION_SEND, .square = pointer->crate, .destination = square};
    Outcome outcome = {0};
    session_do(at->session, pointer->holding ? &send : &(Action){ACTION_WALK, .square = square},
               &outcome);
    if (!outcome.impossible)
        pointer_let_go(pointer);
    present_outcome(at->ui, &outcome);
}

/* What a click does, and the confirm key. */
static void choose(const Pointing *at, Square square)
{
    if (at->pointer->holding && square == at->pointer->crate)
        at->pointer->holding = false;
    else if (position_has_crate(at->position, square))
        pick_up(at, square);
    else
        go(at, square);
}

static bool use_mouse(const Pointing *at, InputKind kind, Square square)
{
    Pointer *pointer = at->pointer;
    if (kind == INPUT_PRESS) {
        pointer->aiming = false;
        if (square == NO_SQUARE || !level_has(at->level, square, TILE_FLOOR))
            pointer_let_go(pointer);
        else
            choose(at, square);
        pointer->dragging = pointer->holding && square == pointer->crate;
    } else if (kind == INPUT_RELEASE) {
        if (pointer->dragging && square != NO_SQUARE && !position_has_crate(at->position, square)) {
            text_cut(&at->ui->message.text, 0);
            choose(at, square);
        }
        pointer->dragging = false;
    }
    pointer->cursor = square;
    return true;
}

static void shift_cursor(const Pointing *at, Move way, int distance)
{
    const Move direction = viewpoint_move(session_viewpoint(at->session), way);
    Square square = at->pointer->cursor;
    for (; distance > 0 && level_neighbour(at->level, square, direction) != NO_SQUARE; distance--)
        square = level_neighbour(at->level, square, direction);
    point_at(at, square);
}

/* Goes to the next crate that can be moved or, with one in hand, to the next target that it can
 * reach. */
static void skip_cursor(const Pointing *at)
{
    Pointer *pointer = at->pointer;
    const int32_t squares = level_squares(at->level);
    if (!pointer->holding)
        route_movable(at->level, at->position, at->session->ops->handling, pointer->reach);
    for (int32_t ahead = 1; ahead <= squares; ahead++) {
        const Square square = (pointer->cursor + ahead) % squares;
        if (pointer->reach[square] &&
            (!pointer->holding || level_has(at->level, square, TILE_TARGET))) {
            point_at(at, square);
            return;
        }
    }
    say(at, pointer->holding ? SAY_NO_TARGET_IN_REACH : SAY_NO_CRATE_MOVABLE);
}

static bool use_key(const Pointing *at, Command command)
{
    Pointer *pointer = at->pointer;
    Move direction;
    if (!pointer->aiming && (command == COMMAND_GO || command == COMMAND_NEXT_CRATE)) {
        pointer->aiming = true;
        pointer->cursor = pointer->holding ? pointer->crate : at->position->player;
        if (command == COMMAND_GO) {
            say(at, SAY_POINTING_BEGUN);
            return true;
        }
    }
    if (!pointer->aiming || command == COMMAND_CANCEL) {
        const bool cancelled = command == COMMAND_CANCEL && (pointer->aiming || pointer->holding);
        pointer_let_go(pointer);
        return cancelled;
    }
    if (command_step(command, &direction)) {
        shift_cursor(at, direction, 1);
    } else if (command_run(command, &direction)) {
        shift_cursor(at, direction, LEAP);
    } else if (command == COMMAND_NEXT_CRATE) {
        skip_cursor(at);
    } else if (command == COMMAND_CONFIRM || command == COMMAND_GO) {
        choose(at, pointer->cursor);
    } else if (command != COMMAND_NONE) {
        pointer_let_go(pointer);
        return false;
    }
    return true;
}

bool pointer_input(Pointer *pointer, Ui *ui, Session *session, const BoardView *view,
                   const Input *input, Command command)
{
    const Pointing at = {pointer, ui, session->level, session->position, session};
    switch (input->kind) {
    case INPUT_KEY:
        return use_key(&at, command);
    case INPUT_PRESS:
    case INPUT_DRAG:
    case INPUT_RELEASE:
        if (pointer->aiming && input->kind != INPUT_PRESS)
            return true;
        return use_mouse(&at, input->kind, board_view_square_at(view, input->x, input->y));
    case INPUT_RIGHT_CLICK:
        return use_key(&at, COMMAND_CANCEL);
    default:
        pointer_let_go(pointer);
        return false;
    }
}

void pointer_mark(const Pointer *pointer, BoardView *view)
{
    for (Square square = 0; pointer->holding && square < level_squares(view->level); square++) {
        const Look look = view->looks[square];
        if (square == pointer->crate)
            view->looks[square] = LOOK_SELECTED;
        else if (pointer->reach[square] && look == LOOK_TARGET)
            view->looks[square] = LOOK_REACH_TARGET;
        else if (pointer->reach[square] && look_is_bare(look))
            view->looks[square] = LOOK_REACH;
    }
    if (pointer->aiming)
        view->focus = pointer->cursor;
    if (pointer->aiming || (pointer->dragging && pointer->cursor != pointer->crate))
        view->cursor = pointer->cursor;
}

bool pointer_footer(const Pointer *pointer, Ui *ui)
{
    const KeyTip tips[] = {
        {COMMAND_UP, "point"},
        {COMMAND_NEXT_CRATE, pointer->holding ? "next target" : "next crate"},
        {COMMAND_CONFIRM, pointer->holding ? "send it here" : "walk or pick"},
        {COMMAND_CANCEL, "cancel"},
    };
    if (pointer->aiming)
        frame_footer(ui, tips, COUNT_OF(tips));
    return pointer->aiming;
}
