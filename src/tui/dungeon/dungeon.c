/* The dungeon's screen: turning input into orders, and keeping the run saved. */
#include "tui/dungeon/dungeon.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/run_saving.h"
#include "game/session/route.h"
#include "tui/dungeon/dungeon_state.h"
#include "tui/puzzle/play.h"

static void leave_floor(Dungeon *dungeon)
{
    counsel_close(&dungeon->counsel);
    level_free(dungeon->puzzle);
    memset(&dungeon->pointer, 0, sizeof dungeon->pointer);
    memset(&dungeon->board, 0, sizeof dungeon->board);
}

static void enter_floor(Dungeon *dungeon, Ui *ui)
{
    const Run *run = dungeon->run;
    leave_floor(dungeon);
    dungeon->stay = run->stay;
    dungeon->puzzle = floor_puzzle(&run->floor);
    counsel_open(&dungeon->counsel, ui, dungeon->puzzle, run->history);
    board_view_set(&dungeon->board, run->floor.level, &run->position);
}

static void save(void *self, Ui *ui)
{
    Dungeon *dungeon = self;
    if (dungeon->unsaved)
        dungeon->place = run_save(dungeon->run, ui->store);
    dungeon->unsaved = false;
}

static void begin_run(Dungeon *dungeon, Ui *ui, RunKey key)
{
    Run *last = dungeon->run;
    dungeon->run = run_open(ui->store, key);
    enter_floor(dungeon, ui);
    run_free(last);
    dungeon->summary_hidden = false;
    dungeon->unsaved = true;
    save(dungeon, ui);
    dungeon_greet(dungeon->run, ui);
}

/* Follows up orders that were obeyed. */
static void settle(Dungeon *dungeon, Ui *ui, Effect effect)
{
    if (dungeon->stay != dungeon->run->stay)
        enter_floor(dungeon, ui);
    else if (effect.events && !(effect.events & EVENT_PUSHED))
        counsel_walked(&dungeon->counsel);
    else
        counsel_clear(&dungeon->counsel);
    dungeon->unsaved = true;
    /* A bite is on disk before it is on the screen, so no way of leaving gives the heart back. */
    if (effect.events & (EVENT_BITTEN | EVENT_STAIRS))
        save(dungeon, ui);
    else
        ui_changed(ui);
}

static bool give(Dungeon *dungeon, Ui *ui, Order order, const char *refusal)
{
    const Effect effect = run_order(dungeon->run, order);
    if (effect.obeyed) {
        settle(dungeon, ui, effect);
        dungeon_narrate(dungeon->run, ui, effect);
    } else if (refusal) {
        ui_say(ui, TONE_PLAIN, "%s", refusal);
    }
    return effect.obeyed;
}

/* Rock and crates explain themselves, but the doorway looks as if a crate would fit through. */
static void step(Dungeon *dungeon, Ui *ui, Move direction)
{
    const Level *level = dungeon->run->floor.level;
    const Position *position = &dungeon->run->position;
    const Square next = level_neighbour(level, position->player, direction);
    const bool barred = next != NO_SQUARE && position_has_crate(position, next) &&
                        level_has(level, level_neighbour(level, next, direction), TILE_BARRED);
    give(dungeon, ui, (Order)direction, barred ? "Crates cannot leave the vault." : NULL);
}

/* Releases the route. */
static void travel(Dungeon *dungeon, Ui *ui, Text *route)
{
    const Effect effect = run_travel(dungeon->run, text_string(route));
    text_free(route);
    if (effect.obeyed)
        settle(dungeon, ui, effect);
    if (effect.obeyed || effect.stopped)
        dungeon_narrate(dungeon->run, ui, effect);
}

static void travel_to(Dungeon *dungeon, Ui *ui, Goal goal)
{
    const Run *run = dungeon->run;
    Text route = {0};
    if (goal == GOAL_VAULT && !run->record.key.vaults)
        ui_say(ui, TONE_PLAIN, "This dungeon has no vaults.");
    else if (goal == GOAL_GOLD && run->state.gold_count == 0)
        ui_say(ui, TONE_PLAIN, "There is no gold left on this floor.");
    else if (!run_route(run, goal, &route))
        ui_say(ui, TONE_PLAIN, "There is no way there from here.");
    else if (route.length == 0)
        ui_say(ui, TONE_PLAIN, "You are there already.");
    travel(dungeon, ui, &route);
}

static void follow_hint(Dungeon *dungeon, Ui *ui)
{
    const Hint *hint = &dungeon->counsel.hint;
    Text route = {0};
    route_push(dungeon->run->floor.level, &dungeon->run->position, hint->crate, hint->direction,
               &route);
    travel(dungeon, ui, &route);
}

/* Acts on advice that has just come, and been put into words. */
static void heed(Dungeon *dungeon, Ui *ui, Question answered)
{
    const size_t back_to = dungeon->counsel.advice.back_to;
    if (answered != QUESTION_BACK || back_to == history_cursor(dungeon->run->history))
        return;
    while (history_cursor(dungeon->run->history) > back_to)
        run_order(dungeon->run, ORDER_UNDO);
    settle(dungeon, ui, (Effect){.obeyed = true});
}

static void ask(Dungeon *dungeon, Ui *ui, Question question)
{
    if (run_stairs_open(dungeon->run) && !run_shut_in(dungeon->run)) {
        ui_say(ui, TONE_GOOD, "Solvable: the stairs are open. %s travels there.",
               ui_key(ui, COMMAND_TO_STAIRS).text);
        return;
    }
    run_order(dungeon->run, ORDER_QUESTION);
    dungeon->unsaved = true;
    ui_changed(ui);
    heed(dungeon, ui, counsel_ask(&dungeon->counsel, ui, question));
}

/* Unlike travel, pasted keys may fight. They stop at a bite, since they were meant for other bats.
 */
static void paste(Dungeon *dungeon, Ui *ui, const char *text)
{
    if (!text || text[strspn(text, "udlrUDLR. \t\r\n")]) {
        ui_say(ui, TONE_DOUBT, "Not moves: only u, d, l, r and . can be pasted here.");
        return;
    }
    const int32_t hearts = dungeon->run->state.hearts;
    Move move;
    for (; *text && dungeon->run->state.hearts == hearts; text++)
        if (move_from_letter(*text, &move))
            give(dungeon, ui, (Order)move, NULL);
}

static bool take_back(Dungeon *dungeon, Ui *ui, Command command)
{
    if (command == COMMAND_UNDO || command == COMMAND_UNDO_PUSH)
        give(dungeon, ui, command == COMMAND_UNDO ? ORDER_UNDO : ORDER_UNDO_PUSH,
             "There is nothing to undo on this floor.");
    else if (command == COMMAND_REDO)
        give(dungeon, ui, ORDER_REDO, "There is nothing to redo.");
    else if (command != COMMAND_RESTART)
        return false;
    else if (give(dungeon, ui, ORDER_RESTART, "This is the start of the floor."))
        ui_say(ui, TONE_PLAIN, "Restarted the floor, but not your hearts. %s takes that back.",
               ui_key(ui, COMMAND_UNDO).text);
    return true;
}

static bool consult(Dungeon *dungeon, Ui *ui, Command command)
{
    const Question question = counsel_question(command);
    if (question == QUESTION_SOLUTION)
        ui_say(ui, TONE_PLAIN, "No solution is played in the dungeon. %s shows the next push.",
               ui_key(ui, COMMAND_HINT).text);
    else if (question != QUESTION_NONE)
        ask(dungeon, ui, question);
    else if (command == COMMAND_CONFIRM && dungeon->counsel.hinting)
        follow_hint(dungeon, ui);
    else if (command == COMMAND_CANCEL)
        counsel_clear(&dungeon->counsel);
    else
        return false;
    return true;
}

static bool take_living_input(Dungeon *dungeon, Ui *ui, const Input *input, Command command)
{
    Text route = {0};
    Move direction;
    if (pointer_input(&dungeon->pointer, ui, &dungeon->board, &dungeon->run->position, input,
                      command, &route)) {
        travel(dungeon, ui, &route);
    } else if (input->kind == INPUT_PASTE) {
        paste(dungeon, ui, input->paste);
    } else if (command_step(command, &direction)) {
        step(dungeon, ui, direction);
    } else if (command_run(command, &direction)) {
        run_route_straight(dungeon->run, direction, &route);
        travel(dungeon, ui, &route);
    } else if (command == COMMAND_WAIT) {
        give(dungeon, ui, (Order)MOVE_WAIT, "Waiting costs 1 gold, and you have none.");
    } else if (command == COMMAND_TO_VAULT) {
        travel_to(dungeon, ui, GOAL_VAULT);
    } else if (command == COMMAND_TO_STAIRS) {
        travel_to(dungeon, ui, GOAL_STAIRS);
    } else if (command == COMMAND_TO_GOLD) {
        travel_to(dungeon, ui, GOAL_GOLD);
    } else {
        return take_back(dungeon, ui, command) || consult(dungeon, ui, command);
    }
    return true;
}

static bool take_input(void *self, Ui *ui, const Input *input, Command command)
{
    Dungeon *dungeon = self;
    const RunKey key = dungeon->run->record.key;
    if (command == COMMAND_BEST_RUNS)
        dungeon_show_best_runs(dungeon, ui);
    else if (command == COMMAND_BROWSE && ui->view_count > 1)
        ui_pop(ui);
    else if (command == COMMAND_BROWSE)
        play_browse(ui);
    else if (!run_over(dungeon->run))
        return take_living_input(dungeon, ui, input, command);
    else if (command == COMMAND_RESTART)
        begin_run(dungeon, ui, (RunKey){key.seed + 1, 1, key.vaults});
    else if (command == COMMAND_CANCEL)
        dungeon->summary_hidden = !dungeon->summary_hidden;
    else
        return false;
    return true;
}

static double tick(void *self, Ui *ui, double now)
{
    Dungeon *dungeon = self;
    heed(dungeon, ui, counsel_take(&dungeon->counsel, ui));
    return counsel_deadline(&dungeon->counsel, now);
}

static void close_dungeon(void *self)
{
    Dungeon *dungeon = self;
    leave_floor(dungeon);
    run_free(dungeon->run);
    free(dungeon);
}

void dungeon_view_open_run(Ui *ui, RunKey key)
{
    static const ViewOps ops = {.scope = SCOPE_DUNGEON,
                                .draw = dungeon_draw,
                                .input = take_input,
                                .tick = tick,
                                .save = save,
                                .close = close_dungeon};
    Dungeon *dungeon = memory_new(1, sizeof *dungeon);
    ui_push(ui, &ops, dungeon);
    begin_run(dungeon, ui, key);
}

void dungeon_view_open(Ui *ui)
{
    dungeon_view_open_run(ui, run_default_key(ui->store));
}
