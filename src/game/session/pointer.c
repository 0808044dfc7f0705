/* Turning clicks and the cursor's keys into walks and sendings. */
#include "game/session/pointer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/session/glance.h"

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
    pointer->label_count = 0;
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

static bool holds_player(const Pointing *at)
{
    return at->pointer->holding && at->pointer->held == at->board->position->player;
}

static void pick_up(const Pointing *at, Square square)
{
    Pointer *pointer = at->pointer;
    const PointedBoard *board = at->board;
    const bool player = square == board->position->player;
    if (player)
        route_surroundings(at->level, board->position, board->handling, pointer->reach);
    else
        route_reach(at->level, board->position, board->handling, square, pointer->reach);
    memset(pointer->lost, false, (size_t)level_squares(at->level));
    if (board->plain && !player)
        glance_find_losses(at->level, board->position, square, pointer->lost);
    pointer->held = square;
    pointer->holding = false;
    for (Square other = 0; other < level_squares(at->level); other++) {
        pointer->holding |= pointer->reach[other];
        pointer->lost[other] &= pointer->reach[other];
    }
    outcome_say(at->outcome, player             ? SAY_PLAYER_PICKED
                             : pointer->holding ? SAY_CRATE_PICKED
                                                : SAY_CRATE_STUCK);
}

/* What a click does, and the confirm key. */
static bool choose(const Pointing *at, Square square)
{
    Pointer *pointer = at->pointer;
    const Position *position = at->board->position;
    const bool sends = pointer->holding && !holds_player(at);
    const bool picks =
        position_has_crate(position, square) || (square == position->player && !sends);
    if (pointer->holding && square == pointer->held)
        pointer->holding = false;
    else if (picks)
        pick_up(at, square);
    else if (sends)
        *at->action = (Action){ACTION_SEND, .place = place_of(at, pointer->held),
                               .destination = place_of(at, square)};
    else
        *at->action = (Action){ACTION_WALK, .place = place_of(at, square)};
    return picks;
}

/* Labels the crates that can be moved or, with something in hand, where it can go and not be lost.
 */
static void put_labels(const Pointing *at)
{
    Pointer *pointer = at->pointer;
    const PointedBoard *board = at->board;
    bool *wanted = memory_new((size_t)level_squares(at->level), sizeof *wanted);
    if (!pointer->holding)
        route_movable(at->level, board->position, board->handling, wanted);
    for (Square square = 0; pointer->holding && square < level_squares(at->level); square++)
        wanted[square] = pointer->reach[square] && !pointer->lost[square];
    pointer->label_count =
        labels_assign(board->viewpoint, board->position, wanted, pointer->labels);
    free(wanted);
    pointer->typed = '\0';
    pointer->aiming = false;
    if (pointer->label_count == 0)
        outcome_say(at->outcome, pointer->holding ? SAY_LOST_ANYWHERE : SAY_NO_CRATE_MOVABLE);
    else if (!pointer->holding)
        outcome_say(at->outcome, SAY_LABELS_SHOWN);
}

static bool choose_by_label(const Pointing *at, Square square)
{
    const bool picked = choose(at, square);
    if (picked)
        put_labels(at);
    return picked;
}

static bool use_letter(const Pointing *at, char letter)
{
    Pointer *pointer = at->pointer;
    if (letter == '@' && !pointer->holding)
        return choose_by_label(at, at->board->position->player);
    for (const SquareLabel *label = pointer->labels; label < pointer->labels + pointer->label_count;
         label++) {
        if (label->letters[0] != (pointer->typed ? pointer->typed : letter))
            continue;
        if (!label->letters[1] || (pointer->typed && label->letters[1] == letter))
            return choose_by_label(at, label->square);
        if (!pointer->typed) {
            pointer->typed = letter;
            return true;
        }
    }
    pointer->typed = '\0';
    outcome_say(at->outcome, SAY_NO_SUCH_LABEL);
    return true;
}

static bool use_mouse(const Pointing *at, ActionKind kind, Square square)
{
    Pointer *pointer = at->pointer;
    bool done = true;
    if (kind == ACTION_PRESS) {
        pointer->aiming = false;
        pointer->label_count = 0;
        if (level_has(at->level, square, TILE_FLOOR))
            done = choose(at, square);
        else
            pointer_let_go(pointer);
        pointer->dragging = pointer->holding && square == pointer->held;
    } else if (kind == ACTION_RELEASE) {
        if (pointer->dragging && square != NO_SQUARE && square != pointer->held &&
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
        if (pointer->reach[square] && (pointer->holding && !holds_player(at)
                                           ? level_has(at->level, square, TILE_TARGET)
                                           : position_has_crate(at->board->position, square)))
            return point_at(at, square);
    }
    outcome_say(at->outcome, pointer->holding && !holds_player(at) ? SAY_NO_TARGET_IN_REACH
                                                                   : SAY_NO_CRATE_MOVABLE);
    return true;
}

static bool use_key(const Pointing *at, Command command)
{
    Pointer *pointer = at->pointer;
    Move direction;
    const bool labelled = pointer->label_count > 0;
    if (labelled && at->action->letter)
        return use_letter(at, at->action->letter);
    if (command == COMMAND_PICK) {
        put_labels(at);
        return true;
    }
    if (!pointer->aiming && (command == COMMAND_GO || command == COMMAND_NEXT_CRATE ||
                             (labelled && command_step(command, &direction)))) {
        pointer->label_count = 0;
        pointer->aiming = true;
        pointer->cursor = pointer->holding ? pointer->held : at->board->position->player;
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
    const bool cancelled =
        command == COMMAND_CANCEL && (pointer->aiming || pointer->holding || labelled);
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

/* Once the first letter of a long label is typed, only those that it starts are left. */
static void show_labels(const Pointer *pointer, Viewpoint viewpoint, Scene *scene)
{
    for (const SquareLabel *label = pointer->labels; label < pointer->labels + pointer->label_count;
         label++) {
        SceneSquare *square = scene_board_square(&scene->board, viewpoint, label->square);
        if (!pointer->typed)
            memcpy(square->label, label->letters, sizeof label->letters);
        else if (label->letters[0] == pointer->typed)
            square->label[0] = label->letters[1];
        if (*square->label && square->piece != PIECE_CRATE) /* the mark would crowd the label */
            square->marks &= ~(uint32_t)MARK_REACH;
    }
    scene->offer_count = 0;
    SCENE_OFFER(scene, {COMMAND_UP, "point instead"}, {COMMAND_CANCEL, "cancel"});
}

void pointer_show(const Pointer *pointer, Viewpoint viewpoint, Scene *scene)
{
    SceneBoard *board = &scene->board;
    if (pointer->holding) {
        scene_board_mark(board, viewpoint, pointer->reach, MARK_REACH);
        scene_board_mark(board, viewpoint, pointer->lost, MARK_LOSES);
        scene_board_square(board, viewpoint, pointer->held)->marks |= MARK_SELECTED;
    }
    board->has_cursor = pointer->aiming || (pointer->dragging && pointer->cursor != NO_SQUARE &&
                                            pointer->cursor != pointer->held);
    if (board->has_cursor)
        board->cursor = viewpoint_place(viewpoint, pointer->cursor);
    if (pointer->label_count > 0)
        show_labels(pointer, viewpoint, scene);
    if (!pointer->aiming)
        return;
    board->here = board->focus = board->cursor;
    scene->offer_count = 0;
    SCENE_OFFER(scene, {COMMAND_UP, "point"},
                {COMMAND_NEXT_CRATE, pointer->holding ? "next target" : "next crate"},
                {COMMAND_CONFIRM, pointer->holding ? "send it here" : "walk or pick"},
                {COMMAND_CANCEL, "cancel"});
}
