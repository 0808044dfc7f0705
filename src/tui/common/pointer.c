/* Pointing at the board. */
#include "tui/common/pointer.h"

#include "base/memory.h"
#include "game/session/route.h"
#include "tui/common/frame.h"

enum { LEAP = 5 }; /* how far a run key takes the cursor */

/* One input's worth of what pointing needs. */
typedef struct {
    Pointer *pointer;
    Ui *ui;
    const Level *level;
    const Position *position;
    Text *moves;
} Pointing;

void pointer_let_go(Pointer *pointer)
{
    pointer->aiming = pointer->holding = pointer->dragging = false;
}

static void pick_up(const Pointing *at, Square crate)
{
    Pointer *pointer = at->pointer;
    route_reach(at->level, at->position, crate, pointer->reach);
    pointer->crate = crate;
    pointer->holding = false;
    for (Square square = 0; square < level_squares(at->level); square++)
        pointer->holding |= pointer->reach[square];
    ui_say(at->ui, TONE_PLAIN,
           pointer->holding ? "The marks show where this crate can go. Choose one."
                            : "That crate cannot be pushed from here.");
}

/* What a click does, and the confirm key. */
static void choose(const Pointing *at, Square square)
{
    Pointer *pointer = at->pointer;
    if (pointer->holding && square == pointer->crate)
        pointer->holding = false;
    else if (position_has_crate(at->position, square))
        pick_up(at, square);
    else if (pointer->holding
                 ? route_send(at->level, at->position, pointer->crate, square, at->moves)
                 : route_walk(at->level, at->position, square, at->moves))
        pointer_let_go(pointer);
    else if (pointer->holding)
        ui_say(at->ui, TONE_PLAIN, "The crate cannot get there.");
    else if (level_has(at->level, square, TILE_FLOOR))
        ui_say(at->ui, TONE_PLAIN, "There is no way there without pushing.");
    else if (pointer->aiming)
        ui_say(at->ui, TONE_PLAIN, "Choose some floor, or a crate.");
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
        if (pointer->dragging && square != NO_SQUARE && !position_has_crate(at->position, square))
            choose(at, square);
        pointer->dragging = false;
    }
    pointer->cursor = square;
    return true;
}

static void shift_cursor(const Pointing *at, Move direction, int distance)
{
    for (Square next; distance > 0; distance--)
        if ((next = level_neighbour(at->level, at->pointer->cursor, direction)) != NO_SQUARE)
            at->pointer->cursor = next;
}

/* Goes to the next crate that can be pushed or, with one in hand, to the next target that it can
 * reach. */
static void skip_cursor(const Pointing *at)
{
    Pointer *pointer = at->pointer;
    const int32_t squares = level_squares(at->level);
    if (!pointer->holding)
        route_pushable(at->level, at->position, pointer->reach);
    for (int32_t ahead = 1; ahead <= squares; ahead++) {
        const Square square = (pointer->cursor + ahead) % squares;
        if (pointer->reach[square] &&
            (!pointer->holding || level_has(at->level, square, TILE_TARGET))) {
            pointer->cursor = square;
            return;
        }
    }
    ui_say(at->ui, TONE_PLAIN,
           pointer->holding ? "This crate can reach no free target from here."
                            : "No crate can be pushed.");
}

static bool use_key(const Pointing *at, Command command)
{
    Pointer *pointer = at->pointer;
    Move direction;
    if (!pointer->aiming && (command == COMMAND_GO || command == COMMAND_NEXT_CRATE)) {
        pointer->aiming = true;
        pointer->cursor = pointer->holding ? pointer->crate : at->position->player;
        if (command == COMMAND_GO) {
            ui_say(at->ui, TONE_PLAIN, "Choose a square to walk to, or a crate to send.");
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

bool pointer_input(Pointer *pointer, Ui *ui, const BoardView *view, const Position *position,
                   const Input *input, Command command, Text *moves)
{
    const Pointing at = {pointer, ui, view->level, position, moves};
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
