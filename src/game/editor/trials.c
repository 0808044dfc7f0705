/* Trials. A test leaves the board alone; each pull, and the hardest start, is a change to it. */
#include "game/editor/trials.h"

#include <string.h>

#include "base/scan.h"
#include "formats/model/board.h"
#include "game/puzzle/puzzle_session.h"
#include "rules/reverse.h"

/* The solution, if there is one yet, is left where redo finds it. */
static void start_test(Editor *editor, Outcome *outcome)
{
    if (!editor->playable) {
        outcome_say(outcome, SAY_EDIT_NEEDS_PLAYABLE);
        return;
    }
    editor_set_mode(editor, MODE_TEST);
    Text rows = {0};
    sketch_format(&editor->sketch, &rows);
    Collection *one_level = collection_new();
    collection_add(one_level, &(Entry){"", "", "", rows.bytes, .file = ""});
    text_free(&rows);

    TestGame *test = &editor->test;
    Store *nowhere = store_open_at(NULL);
    test->context = (SessionContext){.store = nowhere,
                                     .progress = progress_new(nowhere),
                                     .policy = &test->policy,
                                     .wake_fd = editor->session.context->wake_fd,
                                     .real_time = true};
    library_open(&test->library, one_level, "", nowhere, test->context.progress,
                 test->context.wake_fd);
    test->session = puzzle_session_open(&test->context, &test->library, outcome);
    const char *solution = checks_solution(&editor->checks);
    test->follows_solution = solution;
    puzzle_session_set_redo(test->session, solution ? solution : "");
}

/* Where results are ranked, being shown a solution here is help with that puzzle in play too. */
static void count_as_help(const Editor *editor)
{
    const SessionContext *context = editor->session.context;
    if (!context->policy->level_solved)
        return;
    Record record = progress_load(context->progress, editor->level);
    if (record.provenance != PROVENANCE_AIDED) {
        record.provenance = PROVENANCE_AIDED;
        progress_save(context->progress, editor->level, &record);
    }
    record_free(&record);
}

static void play_in_test(Editor *editor, Action action, Outcome *outcome)
{
    TestGame *test = &editor->test;
    const uint32_t moves = test->session->position->moves;
    action.place = place_from(editor->sketch.region.corner, action.place);
    session_do(test->session, &action, outcome);
    if (outcome->events & EVENT_STEPPED)
        test->follows_solution = false;
    if (test->follows_solution && test->session->position->moves > moves)
        count_as_help(editor);
}

/* Whether a revision's solutions have this line, as it is or as the solver's. */
static bool has_solution(const char *solutions, const char *wanted)
{
    for (const char *line = solutions; *line; line = scan_next_line(line))
        if (scan_starts(line, wanted) ||
            (scan_take(&line, BY_THE_SOLVER) && scan_starts(line, wanted)))
            return true;
    return false;
}

/* It is the test play, if that has been won, and otherwise the solver's. */
static void keep_solution(Editor *editor, Outcome *outcome)
{
    const Session *test = editor->mode == MODE_TEST ? editor->test.session : NULL;
    const bool played = test && position_solved(test->position, test->level);
    const char *found = checks_solution(&editor->checks);
    if (!played && !found) {
        outcome_say(outcome, SAY_EDIT_NO_SOLUTION_TO_KEEP);
        return;
    }
    EditedLevel level = *editor_current(editor);
    Text line = {0}, all = {0};
    if (played && !editor->test.follows_solution) {
        history_spell(test->help.setup.history, history_cursor(test->help.setup.history), &line);
    } else {
        text_format(&line, BY_THE_SOLVER "%s", found ? found : "");
        count_as_help(editor);
    }
    text_add_char(&line, '\n');
    text_add(&all, level.text.solutions ? level.text.solutions : "");
    if (!has_solution(text_string(&all), line.bytes)) {
        text_add(&all, line.bytes);
        level.text.solutions = edits_keep(&editor->edits, all.bytes);
        edits_replace(&editor->edits, editor->edits.current, level);
        editor->all_kept = false;
        session_changed(&editor->session);
    }
    outcome_say(outcome, SAY_EDIT_SOLUTION_KEPT(scan_starts(line.bytes, BY_THE_SOLVER)
                                                    ? SAY_EDIT_THE_SOLVERS
                                                    : SAY_EDIT_YOUR_TEST));
    text_free(&line);
    text_free(&all);
}

static bool test_command(Editor *editor, Command command, Outcome *outcome)
{
    if (command_info(command)->scopes & SCOPE_TESTING)
        play_in_test(editor, (Action){.command = command}, outcome);
    else if (command == COMMAND_TEST_PLAY || command == COMMAND_APPLY)
        editor_set_mode(editor, MODE_DRAW);
    else if (command_has(command, FLAG_DRAWS))
        outcome_say(outcome, SAY_EDIT_NOT_WHILE_TESTING);
    else
        return false;
    return true;
}

/* Makes the board show a position on a level with the same walls and targets. */
static bool commit_position(Editor *editor, const Level *level, const Position *position,
                            Outcome *outcome)
{
    Sketch sketch = sketch_copy(&editor->sketch, editor->sketch.region);
    for (Square square = 0; square < level_squares(level); square++)
        if (level_has(level, square, TILE_FLOOR))
            sketch.squares[square] = board_character(level, position, square);
    editor->cursor = editor_place(editor, position->player);
    return editor_commit(editor, sketch, outcome);
}

static bool has_room(const Editor *editor, Outcome *outcome)
{
    const Level *level = editor->level;
    const bool has = level && level->target_count > 0 && level_enclosed(level);
    if (!has)
        outcome_say(outcome, SAY_EDIT_NEEDS_ROOM);
    return has;
}

/* Puts a crate on each target, and none elsewhere. A player on a target steps aside. */
static bool send_crates_home(Editor *editor, Outcome *outcome)
{
    const Level *level = editor->level;
    Position position;
    position_start(&position, level);
    for (Square square = 0; square < level_squares(level); square++) {
        const bool target = level_has(level, square, TILE_TARGET);
        if (!level_has(level, square, TILE_FLOOR))
            continue;
        if (position_has_crate(&position, square) != target)
            position_set_crate(&position, level, square, target);
        if (!target && level_has(level, position.player, TILE_TARGET))
            position.player = square;
    }
    if (level_has(level, position.player, TILE_TARGET)) {
        outcome_say(outcome, SAY_EDIT_NO_ROOM_FOR_PLAYER);
        return false;
    }
    commit_position(editor, level, &position, outcome);
    return true;
}

/* It goes on from the crates as they are, if there is one for each target. */
static void start_pulling(Editor *editor, Outcome *outcome)
{
    editor_set_mode(editor, MODE_DRAW);
    if (!has_room(editor, outcome) || (editor->level->crate_count != editor->level->target_count &&
                                       !send_crates_home(editor, outcome)))
        return;
    editor_set_mode(editor, MODE_PULL);
    editor->cursor = editor_place(editor, editor->level->player);
}

static void pull(Editor *editor, Move direction, bool takes_crate, Outcome *outcome)
{
    const Level *level = editor->level;
    Position position;
    position_start(&position, level);
    position.pushes = 1; /* or else the rules would let the player walk over crates */
    const Move move = takes_crate ? reverse_step_or_pull(&position, level, direction) : direction;
    if (move_apply(&position, level, reverse_rules(), move))
        commit_position(editor, level, &position, outcome);
}

/* Undo is left to the caller, and may go back to a board that has no player. */
static bool pull_command(Editor *editor, Command command, Outcome *outcome)
{
    Move direction;
    if (command_step(command, &direction))
        pull(editor, direction, true, outcome);
    else if (command_run(command, &direction))
        pull(editor, direction, false, outcome);
    else if (command == COMMAND_DRAW_CRATE_HOME)
        send_crates_home(editor, outcome);
    else if (command == COMMAND_PULL || command == COMMAND_APPLY)
        editor_set_mode(editor, MODE_DRAW);
    else
        return false;
    return true;
}

/* Between pulls the player may be put on any free floor, as when drawing. */
void trials_mouse(Editor *editor, const Action *action, Outcome *outcome)
{
    const Square square = editor_square(editor, action->place);
    if (editor->mode == MODE_TEST) {
        play_in_test(editor, *action, outcome);
    } else if (action->kind == ACTION_PRESS && level_has(editor->level, square, TILE_FLOOR) &&
               !level_has(editor->level, square, TILE_CRATE)) {
        Position position;
        position_start(&position, editor->level);
        position.player = square;
        commit_position(editor, editor->level, &position, outcome);
    }
}

void trials_take_offer(Editor *editor, Outcome *outcome)
{
    const HardestOffer *offer = &editor->checks.offer;
    if (offer->found.level) {
        Position position;
        position_start(&position, offer->found.level);
        editor_set_mode(editor, MODE_DRAW);
        editor->dragging = false;
        edits_begin(&editor->edits);
        if (commit_position(editor, offer->found.level, &position, outcome))
            editor_set_mode(editor, MODE_OFFER);
        else
            outcome_say(outcome, SAY_EDIT_HARDEST_ALREADY);
    } else {
        outcome_say(outcome, offer->objection.length > 0
                                 ? SAY_EDIT_NO_HARDEST(text_string(&offer->objection))
                                 : message_of(SAY_EDIT_HARDEST_BUSY));
    }
    checks_want_hardest(&editor->checks, false);
}

static bool offer_command(Editor *editor, Command command)
{
    editor_set_mode(editor, MODE_DRAW);
    if (command == COMMAND_CANCEL && edits_undo(&editor->edits))
        editor_follow(editor);
    return command == COMMAND_CANCEL || command == COMMAND_APPLY;
}

bool trials_command(Editor *editor, Command command, Outcome *outcome)
{
    const EditorMode mode = editor->mode;
    if (command == COMMAND_KEEP_SOLUTION) {
        keep_solution(editor, outcome);
        return true;
    }
    if ((mode == MODE_TEST && test_command(editor, command, outcome)) ||
        (mode == MODE_PULL && pull_command(editor, command, outcome)) ||
        (mode == MODE_OFFER && offer_command(editor, command)))
        return true;
    const bool rewinds = command == COMMAND_UNDO || command == COMMAND_REDO;
    if (mode == MODE_TEST || (mode == MODE_PULL && !rewinds))
        editor_set_mode(editor, MODE_DRAW);
    if (command == COMMAND_TEST_PLAY)
        start_test(editor, outcome);
    else if (command == COMMAND_PULL)
        start_pulling(editor, outcome);
    else if (command == COMMAND_HARDEST)
        checks_want_hardest(&editor->checks, has_room(editor, outcome));
    else
        return false;
    return true;
}
