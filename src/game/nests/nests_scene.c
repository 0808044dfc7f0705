/* The room, the lists beside it, the stairs and the end of a run. A room is never turned, so the
 * squares of the level and of the board have the same numbers. */
#include "game/nests/nests_scene.h"

#include <assert.h>

#include "game/nests/lessons.h"
#include "game/nests/nests_messages.h"
#include "game/nests/nests_results.h"
#include "game/nests/safe_hint.h"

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
        squares[nest->square].marks |=
            (nest->monster == NOWHERE ? 0U : MARK_HATCHED) | (nest->coin ? MARK_COIN : 0U);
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

SceneBoard nests_floor_board(const NestsFloor *floor)
{
    Level *level = nests_floor_level(floor);
    const NestsState state = nests_floor_state(floor, (Supplies){0});
    Position start;
    position_start(&start, level);
    const SceneBoard board = nests_room_board(level, &start, &state);
    level_free(level);
    return board;
}

/* Once a whole run is won, the monsters are gone. */
void nests_furnish(const Session *session, SceneBoard *board)
{
    const NestsSession *nests = nests_session_read(session);
    const NestsRun *run = nests->run;
    if (run->phase == NESTS_CHOOSING)
        furnish_room(session->position, &nests->landing.rooms[nests->selected].state, board);
    else if (run->phase != NESTS_WON || run->last_floor == run->record.floors[0].number)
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
    SceneEntry entry = {.name = SAY_INTENT_NAME(board->squares[nest->square].nest_number,
                                                nests_say_actor(nest),
                                                nest->coin ? SAY_HAS_A_COIN : SAY_NOTHING),
                        .detail = nests_say_intent(&run->state, &run->position, nest),
                        .place = region_place(board->region, square)};
    if (nest->monster != NOWHERE)
        entry.sample = (SceneSquare){.piece = seen.piece, .number = seen.number};
    else
        entry.sample =
            (SceneSquare){seen.ground, shut ? PIECE_CRATE : PIECE_NONE, .count = seen.count,
                          .nest_number = seen.nest_number, .marks = seen.marks & MARK_COIN};
    if (shut)
        entry.detail = nest->monster == NOWHERE ? SAY_SHUT_AT(nest->count)
                                                : SAY_NEST_SHUT_BEHIND(entry.detail);
    return entry;
}

static Message say_counts(const NestsRun *run)
{
    const int32_t refill = run->state.nests[0].refill;
    if (run->state.second_rules)
        return SAY_TURN_AND_PAR(run->accounts[run->record.floor_count - 1].turns,
                                nests_par(run->floor), refill);
    return run->state.bell_turns > 0 ? SAY_BELL_SOUNDS(run->state.bell_turns)
                                     : SAY_REFILL_COUNT(refill);
}

/* The room's marks, and the panel. */
static void show_room(const NestsRun *run, Scene *scene)
{
    const Supplies *supplies = &run->state.supplies;
    for (int32_t i = 0; i < run->state.nest_count; i++)
        scene->pieces[scene->piece_count++] = nest_entry(run, &run->state.nests[i], &scene->board);
    nests_say_pact(run->state.pact, false, &scene->counts);
    messages_say(&scene->counts, say_counts(run));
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
}

static Offer first_offer(const NestsSession *nests)
{
    return nests->hint.length > 0 ? (Offer){COMMAND_CONFIRM, "do it"} : (Offer){COMMAND_UP, "move"};
}

static void show_lesson(const NestsSession *nests, Scene *scene)
{
    const NestsPhase phase = nests->run->phase;
    scene->counters[COUNTER_FLOOR] = (Counter){"Lesson", nests->lesson, NESTS_LESSONS, TONE_STRONG};
    scene->counters[COUNTER_HEARTS].most = 1;
    scene->caption = "";
    scene->teaching = true;
    messages_say(&scene->lessons, lessons_teaching((NestsLesson)nests->lesson));
    if (nests->watch.run)
        return;
    SCENE_OFFER(
        scene,
        phase == NESTS_PLAYING ? first_offer(nests)
                               : (Offer){COMMAND_CONFIRM, phase == NESTS_WON ? "next" : "again"},
        {phase == NESTS_PLAYING ? COMMAND_WAIT : COMMAND_NONE, "wait"}, {COMMAND_REPLAY, "show me"},
        {COMMAND_NEXT, "skip"}, {COMMAND_LESSONS, "leave"}, {COMMAND_RESTART, "restart"});
}

static void show_play(const NestsSession *nests, Scene *scene)
{
    nests_say_lessons(nests->run, &scene->lessons);
    SCENE_OFFER(scene, first_offer(nests),
                {nests->run->state.pact & BANE_STILL ? COMMAND_NONE : COMMAND_WAIT, "wait"},
                {COMMAND_UNDO, "undo"},
                {COMMAND_CHECK, scene_text(scene, "check (%d oil)", NESTS_CHECK_OIL)},
                {COMMAND_HINT, scene_text(scene, "hint (%d oil)", NESTS_HINT_OIL)});
}

static void show_offer(const NestsSession *nests, Scene *scene)
{
    const PactOffer *offer = &nests->offer;
    for (int32_t i = 0; i < OFFERED_PACTS; i++) {
        const NestsFloor *floor = &offer->floors[i];
        SceneOption *option = &scene->options[scene->option_count++];
        option->title = SAY_PACT_TITLE(scene_text(scene, "%s", pact_name(floor->pact).text));
        option->board = nests_floor_board(floor);
        option->selected = i == offer->selected;
        nests_say_pact(floor->pact, true, &option->about);
    }
    SCENE_OFFER(scene, {COMMAND_UP, "choose"}, {COMMAND_CONFIRM, "begin"}, {COMMAND_DAILY, "daily"},
                {COMMAND_LESSONS, "lessons"}, {COMMAND_CALENDAR, "calendar"},
                {COMMAND_BEST_RUNS, "best runs"});
}

static void show_stairs(const NestsSession *nests, Scene *scene)
{
    for (Stair stair = STAIR_QUIET; stair <= STAIR_LOUD; stair++) {
        const RoomPreview *room = &nests->landing.rooms[stair];
        SceneOption *option = &scene->options[scene->option_count++];
        option->title = SAY_STAIR_TITLE(nests_say_stair_name(stair), room->floor.nests[0].refill);
        option->board = nests_floor_board(&room->floor);
        option->selected = stair == nests->selected;
        nests_say_stair(nests->run, &room->floor, &option->about);
    }
    SCENE_OFFER(scene, {COMMAND_UP, "choose"}, {COMMAND_CONFIRM, "go down"},
                {nests_run_is_ranked_daily(nests->run) ? COMMAND_NONE : COMMAND_REPLAY,
                 "watch yours and par"},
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
    TableCell *over_par = scene->ending.table[3];
    if (run->state.second_rules)
        *over_par++ = (TableCell){"Over par", TONE_QUIET};
    for (int32_t i = 0; i < run->last_floor; i++) {
        if (run->state.second_rules && nests_run_has_cleared(run, i))
            over_par[i].text = scene_text(scene, "%d", nests_run_over_par(run, i));
        const bool reached = i < run->record.floor_count;
        floors[i] = (TableCell){scene_text(scene, "%d", i + 1), reached ? TONE_STRONG : TONE_QUIET};
        if (reached && i > 0)
            stairs[i].text = run->record.floors[i].stair == STAIR_LOUD ? "L" : "q";
        if (reached)
            wounds[i] =
                run->accounts[i].wounds > 0
                    ? (TableCell){scene_text(scene, "%d", run->accounts[i].wounds), TONE_BAD}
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
    messages_say(&ending->score, SAY_SCORE_PART(points.gold, supplies->purse,
                                                !run->state.second_rules ? "gold"
                                                : supplies->purse == 1   ? "coin"
                                                                         : "coins"));
    if (ending->won) {
        messages_say(&ending->score, SAY_SCORE_PART(points.oil, supplies->oil, "oil"));
        messages_say(&ending->score, SAY_SCORE_PART(points.hearts, supplies->hearts,
                                                    supplies->hearts == 1 ? "heart" : "hearts"));
    }
    nests_say_summary(&nests->base, &ending->summary);
    SCENE_OFFER(scene, {COMMAND_RESTART, "new run"}, {COMMAND_REPLAY, "watch"},
                {COMMAND_SHARE, "copy result"}, {COMMAND_BEST_RUNS, "best runs"},
                {run->record.key.brief ? COMMAND_CALENDAR : COMMAND_NONE, "calendar"},
                {COMMAND_BROWSE, "levels"});
}

static void show_phase(const NestsSession *nests, Scene *scene)
{
    if (nests->run->phase == NESTS_PLAYING)
        show_play(nests, scene);
    else if (nests->run->phase == NESTS_CHOOSING)
        show_stairs(nests, scene);
    else
        show_ending(nests, scene);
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
    scene->counters[COUNTER_FLOOR].value = run->floor->number;
    scene->counters[COUNTER_FLOOR].most = outline_floors(nests_recipe(key));
    if (run->state.second_rules)
        scene->counters[COUNTER_GOLD].label = "Coins";
    scene->counters[COUNTER_OIL] = (Counter){
        "Oil", supplies->oil, .tone = supplies->oil > NESTS_LOW_OIL ? TONE_PLAIN : TONE_BAD};
    scene->scoring = run->state.second_rules
                         ? SAY_SCORING_COINS(POINTS_PER_COIN, POINTS_PER_HEART, OIL_PER_POINT)
                         : SAY_SCORING(POINTS_PER_GOLD, POINTS_PER_HEART, OIL_PER_POINT);
    if (nests->watch.run || nests->lesson > 0 || (run->phase == NESTS_PLAYING && !nests->offering))
        show_room(run, scene);
    if (!nests->watch.run)
        safe_hint_mark(run, text_string(&nests->hint), &scene->board);
    if (nests->lesson > 0)
        show_lesson(nests, scene);
    if (nests->watch.run)
        SCENE_OFFER(scene, {COMMAND_REPLAY, "next turn"}, {COMMAND_LEFT, "back"},
                    {COMMAND_DOWN, "next line"}, {COMMAND_CANCEL, "stop"});
    else if (nests->offering)
        show_offer(nests, scene);
    else if (nests->lesson == 0)
        show_phase(nests, scene);
    SCENE_OFFER(scene, {COMMAND_HELP, "help"}, {COMMAND_QUIT, "quit"});
}
