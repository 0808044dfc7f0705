/* Making a session's Scene, and telling of its board. */
#include "game/session/showing.h"

#include "game/session/look.h"

/* The board with all that is on it, and none of the solver's marks or the pointer's. */
static SceneBoard furnished_board(const Session *session)
{
    SceneBoard board = scene_board_of(session_viewpoint(session), session->position);
    board.number = session->board_number;
    if (session->ops->furnish)
        session->ops->furnish(session, &board);
    return board;
}

static SceneBoard gliding_board(const Session *session)
{
    Position position;
    history_read(session->help.setup.history, session->glide.shown, &position);
    SceneBoard board = scene_board_of(session_viewpoint(session), &position);
    board.number = session->board_number;
    return board;
}

/* The player faces the way of the last step among the first `moves`. */
static void turn_player(const Session *session, size_t moves, const SceneBoard *board)
{
    while (moves > 0 && !move_is_step(history_move(session->shown, moves - 1)))
        moves--;
    SceneSquare *player = &board->squares[region_index(board->region, board->here)];
    if (moves == 0 || player->pose != POSE_PLAIN)
        return;
    player->pose = POSE_TURNED;
    player->way =
        viewpoint_way(session_viewpoint(session), history_move(session->shown, moves - 1));
}

static void mark_hint(SceneBoard *board, Viewpoint viewpoint, const SolverHelp *help)
{
    const Trip *hint = &help->hint;
    scene_board_mark_way(board, viewpoint, hint->stand, hint->moves.bytes, hint->moves.length);
    SceneSquare *crate = scene_board_square(board, viewpoint, hint->crate);
    crate->marks |= MARK_HINT;
    crate->way = viewpoint_way(viewpoint, hint->first_push);
    if (help->reply.question == QUESTION_HINT)
        board->focus = viewpoint_place(viewpoint, hint->crate);
}

/* While a board is being drawn, floor that is shut off may only be unfinished. */
void showing_mark_deadlock(SceneBoard *board, Viewpoint viewpoint, const Answer *answer)
{
    for (int32_t i = 0; i < answer->stake_count; i++) {
        SceneSquare *square = scene_board_square(board, viewpoint, answer->stake_squares[i]);
        if (!board->on_plane || square->ground == PIECE_TARGET)
            square->marks |= MARK_AT_STAKE;
    }
    for (int32_t i = 0; i < answer->culprit_count; i++) {
        SceneSquare *square = scene_board_square(board, viewpoint, answer->culprits[i]);
        square->marks |= MARK_BLAMED;
        if (!board->on_plane && square->piece == PIECE_CRATE)
            board->focus = viewpoint_place(viewpoint, answer->culprits[i]);
    }
}

Offer session_first_offer(const Session *session)
{
    return session->help.hinting ? (Offer){COMMAND_CONFIRM, "do it"} : (Offer){COMMAND_UP, "move"};
}

void session_scene(const Session *session, Scene *scene)
{
    *scene = (Scene){0};
    const bool gliding = session->glide.shown != session->glide.to;
    if (session->level) {
        scene->board = gliding ? gliding_board(session) : furnished_board(session);
        turn_player(session, gliding ? session->glide.shown : history_cursor(session->shown),
                    &scene->board);
    }
    session->ops->scene(session, scene);
    if (gliding)
        scene->ending.title = NULL;
    if (!session->level)
        return;
    const Viewpoint viewpoint = session_viewpoint(session);
    const Reply *reply = &session->help.reply;
    if (session->context->dead_squares)
        scene_board_mark(&scene->board, viewpoint, session->dead_squares, MARK_DEAD);
    if (session->help.hinting)
        mark_hint(&scene->board, viewpoint, &session->help);
    if (reply->question > QUESTION_LIVE && reply->question != QUESTION_REVIEW &&
        reply->answer.verdict == VERDICT_DEAD)
        showing_mark_deadlock(&scene->board, viewpoint, &reply->answer);
    pointer_show(&session->pointer, viewpoint, scene);
}

bool showing_describe(const Session *session, const Action *action, Outcome *outcome)
{
    const bool reads = action->kind == ACTION_READ_ROW || action->kind == ACTION_READ_BOARD;
    if (!reads && action->kind != ACTION_INSPECT && action->command != COMMAND_LOOK)
        return false;
    SceneBoard board = furnished_board(session);
    const int32_t rows = board.region.height;
    if (action->kind == ACTION_INSPECT) {
        look_at(&board, action->place, outcome);
    } else if (!reads) {
        outcome->page = SAY_LOOK_TITLE;
        session->ops->status(session, outcome);
        look_around(&board, outcome);
    } else if (action->kind == ACTION_READ_BOARD) {
        for (int32_t row = 0; row < rows; row++)
            look_row(&board, row, outcome);
    } else if (action->number >= 1 && action->number <= (size_t)rows) {
        look_row(&board, (int32_t)action->number - 1, outcome);
    } else {
        outcome_say(outcome, SAY_NO_SUCH_ROW(rows));
    }
    scene_board_free(&board);
    return true;
}

void showing_blocked(const Session *session, Move way, Outcome *outcome)
{
    SceneBoard board = furnished_board(session);
    const Place next = place_beside(board.here, way);
    if (scene_board_at(&board, next).piece == PIECE_CRATE && session->ops->handling == BY_PUSHING)
        outcome_say(outcome, SAY_CRATE_BLOCKED(look_name(&board, place_beside(next, way))));
    else
        outcome_say(outcome, SAY_BLOCKED(look_name(&board, next), way));
    scene_board_free(&board);
}

void showing_note(const Session *session, const Outcome *outcome, Beforehand *before)
{
    before->board_number = session->board_number;
    before->said = outcome->said.count;
    if (session->level)
        position_copy(&before->position, session->position, session->level);
}

static void tell_changes(const Session *session, const Position *before, Outcome *outcome)
{
    const Position *now = session->position;
    const Level *level = session->level;
    if (now->player != before->player) {
        SceneBoard board = furnished_board(session);
        look_whereabouts(&board, SAY_YOU_MOVED, outcome);
        scene_board_free(&board);
    }
    if (position_same_crates(now, before, level))
        return;
    Places moved = {0};
    bool home = false;
    for (Square square = 0; square < level_squares(level); square++) {
        if (position_has_crate(now, square) && !position_has_crate(before, square)) {
            places_add(&moved, viewpoint_place(session_viewpoint(session), square));
            home = level_has(level, square, TILE_TARGET);
        }
    }
    outcome_say(outcome,
                message_continuing(
                    moved.count == 1
                        ? SAY_CRATE_MOVED(moved.items[0], home ? SAY_ON_A_TARGET : SAY_NOTHING)
                        : SAY_CRATES_MOVED(moved)));
}

void showing_narrate(const Session *session, const Beforehand *before, Outcome *outcome)
{
    const size_t first = outcome->said.count;
    if (session->board_number != before->board_number) {
        session_introduce(session, first, outcome);
    } else if (session->level) {
        const Position *then = &before->position, *now = session->position;
        tell_changes(session, then, outcome);
        const Message counters = message_flagged(
            SAY_MOVES_NOW(now->moves,
                          message_if(now->pushes != then->pushes, SAY_PUSHES_NOW(now->pushes)),
                          message_if(now->crates_home != then->crates_home,
                                     SAY_HOME_NOW(now->crates_home, session->level->crate_count))),
            outcome->said.count > first, true);
        if (now->moves != then->moves || now->pushes != then->pushes)
            outcome_say(outcome, counters);
    }
    messages_move_back(&outcome->said, first, before->said);
}

void session_introduce(const Session *session, size_t at, Outcome *outcome)
{
    const size_t first = outcome->said.count;
    session->ops->status(session, outcome);
    if (session->level) {
        const Viewpoint viewpoint = session_viewpoint(session);
        outcome_say(outcome,
                    SAY_BOARD_INTRODUCED(viewpoint_width(viewpoint), viewpoint_height(viewpoint),
                                         viewpoint_place(viewpoint, session->position->player)));
    }
    messages_narrate_from(&outcome->said, first);
    messages_move_back(&outcome->said, first, at);
}

void session_prompt(const Session *session, Outcome *outcome)
{
    if (solver_help_question(&session->help) > QUESTION_LIVE)
        solver_help_progress(&session->help, outcome);
    else if (session->ops->prompt)
        session->ops->prompt(session, outcome);
}

void session_caution(const Session *session, Outcome *outcome)
{
    if (session->ops->caution)
        session->ops->caution(session, outcome);
}
