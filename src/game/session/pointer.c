/* Turning clicks and the cursor's keys into walks and sendings. */
#include "game/session/pointer.h"

enum { LEAP = 5 }; /* how far a run key takes the cursor */

/* One action's worth of what pointing needs. The functions below return as pointer_take(). */
typedef struct {
    Pointer *pointer;
    const Level *level;
    const PointedBoard *board;
    Action *action;
    Outcome *outcome;
} Pointing;

void pointer_let_go(Pointer *pointer)
{
    pointer->aiming = pointer->holding = pointer->dragging = false;
}

static Place place_of(const Pointing *at, Square square)
{
    return viewpoint_place(at->board->viewpoint, square);
}

/* Moves the cursor, and says what is under it. */
static bool point_at(const Pointing *at, Square square)
{
    at->pointer->cursor = square;
    *at->action = (Action){ACTION_INSPECT, .place = place_of(at, square)};
    return false;
}

static void pick_up(const Pointing *at, Square crate)
{
    Pointer *pointer = at->pointer;
    route_reach(at->level, at->board->position, at->board->handling, crate, pointer->reach);
    pointer->crate = crate;
    pointer->holding = false;
    for (Square square = 0; square < level_squares(at->level); square++)
        pointer->holding |= pointer->reach[square];
    outcome_say(at->outcome, pointer->holding ? SAY_CRATE_PICKED : SAY_CRATE_STUCK);
}

/* What a click does, and the confirm key. */
static bool choose(const Pointing *at, Square square)
{
    Pointer *pointer = at->pointer;
    const bool crate = position_has_crate(at->board->position, square);
    if (pointer->holding && square == pointer->crate)
        pointer->holding = false;
    else if (crate)
        pick_up(at, square);
    else if (pointer->holding)
        *at->action = (Action){ACTION_SEND, .place = place_of(at, pointer->crate),
                               .destination = place_of(at, square)};
    else
        *at->action = (Action){ACTION_WALK, .place = place_of(at, square)};
    return crate;
}

static bool use_mouse(const Pointing *at, ActionKind kind, Square square)
{
    Pointer *pointer = at->pointer;
    bool done = true;
    if (kind == ACTION_PRESS) {
        pointer->aiming = false;
        if (level_has(at->level, square, TILE_FLOOR))
            done = choose(at, square);
        else
            pointer_let_go(pointer);
        pointer->dragging = pointer->holding && square == pointer->crate;
    } else if (kind == ACTION_RELEASE) {
        if (pointer->dragging && square != NO_SQUARE &&
            !position_has_crate(at->board->position, square))
            done = choose(at, square);
        pointer->dragging = false;
    }
    pointer->cursor = square;
    return done;
}

static bool shift_cursor(const Pointing *at, Move way, int distance)
{
    const Move direction = viewpoint_move(at->board->viewpoint, way);
    Square square = at->pointer->cursor;
    for (; distance > 0 && level_neighbour(at->level, square, direction) != NO_SQUARE; distance--)
        square = level_neighbour(at->level, square, direction);
    return point_at(at, square);
}

/* Goes to the next crate that can be moved or, with one in hand, to the next target that it can
 * reach. */
static bool skip_cursor(const Pointing *at)
{
    Pointer *pointer = at->pointer;
    const int32_t squares = level_squares(at->level);
    if (!pointer->holding)
        route_movable(at->level, at->board->position, at->board->handling, pointer->reach);
    for (int32_t ahead = 1; ahead <= squares; ahead++) {
        const Square square = (pointer->cursor + ahead) % squares;
        if (pointer->reach[square] &&
            (!pointer->holding || level_has(at->level, square, TILE_TARGET)))
            return point_at(at, square);
    }
    outcome_say(at->outcome, pointer->holding ? SAY_NO_TARGET_IN_REACH : SAY_NO_CRATE_MOVABLE);
    return true;
}

static bool use_key(const Pointing *at, Command command)
{
    Pointer *pointer = at->pointer;
    Move direction;
    if (!pointer->aiming && (command == COMMAND_GO || command == COMMAND_NEXT_CRATE)) {
        pointer->aiming = true;
        pointer->cursor = pointer->holding ? pointer->crate : at->board->position->player;
        if (command == COMMAND_GO) {
            outcome_say(at->outcome, SAY_POINTING_BEGUN);
            return true;
        }
    }
    if (pointer->aiming) {
        if (command_step(command, &direction))
            return shift_cursor(at, direction, 1);
        if (command_run(command, &direction))
            return shift_cursor(at, direction, LEAP);
        if (command == COMMAND_NEXT_CRATE)
            return skip_cursor(at);
        if (command == COMMAND_CONFIRM || command == COMMAND_GO)
            return choose(at, pointer->cursor);
        if (command == COMMAND_NONE)
            return true;
    }
    const bool cancelled = command == COMMAND_CANCEL && (pointer->aiming || pointer->holding);
    pointer_let_go(pointer);
    return cancelled;
}

bool pointer_take(Pointer *pointer, const PointedBoard *board, Action *action, Outcome *outcome)
{
    const Pointing at = {pointer, board->viewpoint.level, board, action, outcome};
    if (action->kind == ACTION_COMMAND)
        return use_key(&at, action->command);
    if (action->kind == ACTION_RIGHT_CLICK || !action_is_mouse(action)) {
        pointer_let_go(pointer);
        return false;
    }
    return (pointer->aiming && action->kind != ACTION_PRESS) ||
           use_mouse(&at, action->kind, viewpoint_square(board->viewpoint, action->place));
}

void pointer_show(const Pointer *pointer, Viewpoint viewpoint, Scene *scene)
{
    SceneBoard *board = &scene->board;
    if (pointer->holding) {
        scene_board_mark(board, viewpoint, pointer->reach, MARK_REACH);
        scene_board_square(board, viewpoint, pointer->crate)->marks |= MARK_SELECTED;
    }
    board->has_cursor = pointer->aiming || (pointer->dragging && pointer->cursor != NO_SQUARE &&
                                            pointer->cursor != pointer->crate);
    if (board->has_cursor)
        board->cursor = viewpoint_place(viewpoint, pointer->cursor);
    if (!pointer->aiming)
        return;
    board->here = board->focus = board->cursor;
    scene->offer_count = 0;
    SCENE_OFFER(scene, {COMMAND_UP, "point"},
                {COMMAND_NEXT_CRATE, pointer->holding ? "next target" : "next crate"},
                {COMMAND_CONFIRM, pointer->holding ? "send it here" : "walk or pick"},
                {COMMAND_CANCEL, "cancel"});
}
