/* The room, the lists beside it, the stairs and the end of a run. A room is never turned, so the
 * squares of the level and of the board have the same numbers. */
#include "game/nests/nests_scene.h"

#include <assert.h>

#include "game/nests/nests_messages.h"

static_assert((int)MAX_NESTS <= MOST_ENTRIES && (int)STAIRS <= MOST_OPTIONS &&
                  (int)NESTS_FLOORS < TABLE_COLUMNS,
              "a Scene has room for a run");

static void furnish_room(const Position *position, const NestsState *state, SceneBoard *board)
{
    const Nest *const end = state->nests + state->nest_count;
    SceneSquare *squares = board->squares;
    for (Square square = 0; square < region_size(board->region); square++)
        if (square_set_has(state->tar, square))
            squares[square].ground = PIECE_TAR;
    if (state->bell_turns > 0)
        squares[state->bell].marks |= MARK_BELL;
    for (const Nest *nest = state->nests; nest < end; nest++) {
        squares[nest->square].ground = piece_of_monster(nest->kind, FORM_NEST);
        squares[nest->square].count = nest->count;
        squares[nest->square].nest_number = (uint8_t)(nest - state->nests + 1);
        squares[nest->square].marks |= nest->monster == NOWHERE ? 0 : MARK_HATCHED;
        const SquareSet line = nests_charge_line(state, position, nest);
        for (Square square = 0; square < region_size(board->region); square++) {
            if (square_set_has(line, square) && !(squares[square].marks & MARK_CHARGE)) {
                squares[square].marks |= MARK_CHARGE;
                squares[square].way = (Move)nest->aim;
            }
        }
    }
    for (const Nest *nest = state->nests; nest < end; nest++) {
        if (nest->monster == NOWHERE)
            continue;
        SceneSquare *square = &squares[nest->monster];
        square->piece = piece_of_monster(nest->kind, FORM_MONSTER);
        square->pose = nest->rest > 0 ? POSE_RESTING : nest->aiming ? POSE_AIMING : POSE_PLAIN;
        square->way = (Move)nest->aim;
        square->number = (uint8_t)(nest - state->nests + 1);
    }
}

SceneBoard nests_room_board(const Level *level, const Position *position, const NestsState *state)
{
    SceneBoard board = scene_board_of((Viewpoint){.level = level}, position);
    furnish_room(position, state, &board);
    return board;
}

/* Once the run is won, the monsters are gone. */
void nests_furnish(const Session *session, SceneBoard *board)
{
    const NestsSession *nests = nests_session_read(session);
    const NestsRun *run = nests->run;
    if (run->phase == NESTS_CHOOSING)
        furnish_room(session->position, &nests->landing.rooms[nests->selected].state, board);
    else if (run->phase != NESTS_WON)
        furnish_room(&run->position, &run->state, board);
    if (run->state.supplies.hearts == 0)
        board->squares[run->position.player].pose = POSE_FALLEN;
}

/* An entry shows its monster or its nest as the board does, less whatever else is on the square.
 * A monster is shown awake, which spares the bytes to redraw it every turn. */
static SceneEntry nest_entry(const NestsRun *run, const Nest *nest, const SceneBoard *board)
{
    const Square square = nest->monster == NOWHERE ? nest->square : nest->monster;
    const SceneSquare seen = board->squares[square];
    const bool shut = position_has_crate(&run->position, nest->square);
    SceneEntry entry = {
        .name = SAY_INTENT_NAME(board->squares[nest->square].nest_number, nests_say_actor(nest)),
        .detail = nests_say_intent(&run->state, &run->position, nest),
        .place = region_place(board->region, square)};
    if (nest->monster != NOWHERE)
        entry.sample = (SceneSquare){.piece = seen.piece, .number = seen.number};
    else
        entry.sample = (SceneSquare){seen.ground, shut ? PIECE_CRATE : PIECE_NONE,
                                     .count = seen.count, .nest_number = seen.nest_number};
    if (shut)
        entry.detail = nest->monster == NOWHERE ? SAY_SHUT_AT(nest->count)
                                                : SAY_NEST_SHUT_BEHIND(entry.detail);
    return entry;
}

static void show_floor(const Session *session, const NestsRun *run, Scene *scene)
{
    const Supplies *supplies = &run->state.supplies;
    for (int32_t i = 0; i < run->state.nest_count; i++)
        scene->pieces[scene->piece_count++] = nest_entry(run, &run->state.nests[i], &scene->board);
    messages_say(&scene->counts, run->state.bell_turns > 0
                                     ? SAY_BELL_SOUNDS(run->state.bell_turns)
                                     : SAY_REFILL_COUNT(run->state.nests[0].refill));
    for (int32_t slot = 0; slot < TOOL_SLOTS && supplies->tools[slot] != TOOL_NONE; slot++) {
        const ToolKind tool = (ToolKind)supplies->tools[slot];
        scene->tools[scene->tool_count++] =
            (SceneEntry){.command = slot == 0 ? COMMAND_FIRST_TOOL : COMMAND_SECOND_TOOL,
                         .name = SAY_TOOL_PRICED(tool_name(tool), tool_price(tool)),
                         .detail = nests_say_tool_effect(tool),
                         .lit = supplies->purse >= tool_price(tool)};
    }
    scene->unsafe_moves = nests_say_wounding_moves(run);
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++)
        if (scene->unsafe_moves & 1U << way)
            scene->board.squares[nests_neighbour(run->position.player, way)].marks |= MARK_UNSAFE;
    if (supplies->oil == 0)
        scene->counters[COUNTER_DARK] =
            (Counter){"Wound in", DARK_TURNS_PER_WOUND - supplies->dark_turns, .tone = TONE_BAD};
    nests_say_lessons(run, &scene->lessons);
    SCENE_OFFER(scene, session_first_offer(session), {COMMAND_WAIT, "wait"}, {COMMAND_UNDO, "undo"},
                {COMMAND_CHECK, scene_text(scene, "check (%d oil)", NESTS_CHECK_OIL)},
                {COMMAND_HINT, scene_text(scene, "hint (%d oil)", NESTS_HINT_OIL)});
}

static Phrase stair_name(Stair stair)
{
    return stair == STAIR_LOUD ? SAY_LOUD_STAIR : SAY_QUIET_STAIR;
}

static void show_stairs(const NestsSession *nests, Scene *scene)
{
    for (Stair stair = STAIR_QUIET; stair <= STAIR_LOUD; stair++) {
        const RoomPreview *room = &nests->landing.rooms[stair];
        SceneOption *option = &scene->options[scene->option_count++];
        option->title = SAY_STAIR_TITLE(stair_name(stair), room->floor.nests[0].refill);
        option->board =
            nests_room_board(room->level, history_position(room->history), &room->state);
        option->selected = stair == nests->selected;
        nests_say_stair(nests->run, &room->floor, &option->about);
    }
    SCENE_OFFER(scene, {COMMAND_UP, "choose"}, {COMMAND_CONFIRM, "go down"},
                {COMMAND_BEST_RUNS, "best runs"});
}

/* A column for each floor: its number, the stair that led to it, and the wounds taken there. */
static void show_descent(const NestsRun *run, Scene *scene)
{
    TableCell *floors = scene->ending.table[0], *stairs = scene->ending.table[1],
              *wounds = scene->ending.table[2];
    *floors++ = (TableCell){"Floor", TONE_QUIET};
    *stairs++ = (TableCell){"Stair", TONE_QUIET};
    *wounds++ = (TableCell){"Wounds", TONE_QUIET};
    for (int32_t i = 0; i < NESTS_FLOORS; i++) {
        const bool reached = i < run->record.floor_count;
        floors[i] = (TableCell){scene_text(scene, "%d", i + 1), reached ? TONE_STRONG : TONE_QUIET};
        if (reached && i > 0)
            stairs[i].text = run->record.floors[i].stair == STAIR_LOUD ? "L" : "q";
        if (reached)
            wounds[i] = run->wounds[i] > 0
                            ? (TableCell){scene_text(scene, "%d", run->wounds[i]), TONE_BAD}
                            : (TableCell){"-", TONE_QUIET};
    }
}

static void show_ending(const NestsSession *nests, Scene *scene)
{
    const NestsRun *run = nests->run;
    const Supplies *supplies = &run->state.supplies;
    const NestsPoints points = nests_run_points(run);
    SceneEnding *ending = &scene->ending;
    ending->won = run->phase == NESTS_WON;
    ending->title = ending->won ? "Victory" : "Game over";
    messages_say(&ending->fate, nests_say_fate(run));
    show_descent(run, scene);
    messages_say(&ending->score, SAY_SCORE_TOTAL(nests_run_result(run).score));
    messages_say(&ending->score, SAY_SCORE_PART(points.gold, supplies->purse, "gold"));
    if (ending->won) {
        messages_say(&ending->score, SAY_SCORE_PART(points.oil, supplies->oil, "oil"));
        messages_say(&ending->score, SAY_SCORE_PART(points.hearts, supplies->hearts,
                                                    supplies->hearts == 1 ? "heart" : "hearts"));
    }
    nests_say_summary(&nests->base, &ending->summary);
    SCENE_OFFER(scene, {COMMAND_RESTART, "new run"}, {COMMAND_SHARE, "copy result"},
                {COMMAND_BEST_RUNS, "best runs"}, {COMMAND_BROWSE, "levels"});
}

void nests_scene(const Session *session, Scene *scene)
{
    const NestsSession *nests = nests_session_read(session);
    const NestsRun *run = nests->run;
    const Supplies *supplies = &run->state.supplies;
    const NestsKey key = run->record.key;
    run_session_show(&nests->base,
                     key.attempt > 1 ? "Practice"
                     : key.daily     ? "Daily"
                                     : "Seed",
                     supplies->hearts, supplies->purse, scene);
    scene->counters[COUNTER_FLOOR].most = NESTS_FLOORS;
    scene->counters[COUNTER_OIL] = (Counter){
        "Oil", supplies->oil, .tone = supplies->oil > NESTS_LOW_OIL ? TONE_PLAIN : TONE_BAD};
    scene->scoring = SAY_SCORING(POINTS_PER_GOLD, POINTS_PER_HEART, OIL_PER_POINT);
    if (run->phase == NESTS_PLAYING)
        show_floor(session, run, scene);
    else if (run->phase == NESTS_CHOOSING)
        show_stairs(nests, scene);
    else
        show_ending(nests, scene);
    SCENE_OFFER(scene, {COMMAND_HELP, "help"}, {COMMAND_QUIT, "quit"});
}

/* The same in words */

static void offer_stair(const NestsSession *nests, Stair stair, Outcome *outcome)
{
    const NestsFloor *floor = &nests->landing.rooms[stair].floor;
    const size_t first = outcome->said.count;
    outcome_say(outcome, SAY_STAIR_OFFERED(stair_name(stair)));
    nests_say_stair(nests->run, floor, &outcome->said);
    for (size_t i = first + 1; i < outcome->said.count; i++)
        outcome->said.items[i].continues = true;
    messages_narrate_from(&outcome->said, first);
}

void nests_status(const Session *session, Outcome *outcome)
{
    const NestsSession *nests = nests_session_read(session);
    nests_say_status(nests->run, outcome);
    if (nests->run->phase == NESTS_CHOOSING)
        outcome_say(outcome, SAY_STAIR_SHOWN(nests->landing.number, stair_name(nests->selected)));
}

void nests_prompt(const Session *session, Outcome *outcome)
{
    const NestsSession *nests = nests_session_read(session);
    const NestsRun *run = nests->run;
    if (run->phase == NESTS_CHOOSING) {
        outcome_say(outcome, SAY_CHOOSE_STAIR);
        offer_stair(nests, STAIR_QUIET, outcome);
        offer_stair(nests, STAIR_LOUD, outcome);
        outcome_say(outcome, SAY_STAIRS_EXPLAINED);
    } else if (nests_run_over(run)) {
        const size_t first = outcome->said.count;
        outcome_say(outcome, nests_say_fate(run));
        nests_say_summary(&nests->base, &outcome->said);
        messages_narrate_from(&outcome->said, first);
        outcome_say(outcome, run->phase == NESTS_WON ? SAY_NESTS_WON : SAY_NESTS_LOST);
    } else if (nests_say_cornered(run)) {
        outcome_say(outcome, SAY_WOUND_WHATEVER);
    }
}

void nests_caution(const Session *session, Outcome *outcome)
{
    const NestsRun *run = nests_session_read(session)->run;
    if (run->phase != NESTS_PLAYING)
        return;
    nests_say_forecast(run, outcome);
    outcome_say(outcome, message_continuing(SAY_OIL_NOW(run->state.supplies.oil)));
}
