/* The puzzle's counters, results and offers, and the words that stand for them. */
#include "game/puzzle/puzzle_scene.h"

#include <inttypes.h>

#include "game/library/catalogue.h"
#include "game/puzzle/history_scene.h"
#include "game/puzzle/playback.h"

/* Praise is for the player's own play. */
static void set_row(TableCell *row, const char *label, const char *const figures[3],
                    const char *praise, const Finish *finish)
{
    row[0] = (TableCell){label, TONE_QUIET};
    for (int i = 0; i < 3; i++)
        row[1 + i] = (TableCell){figures[i], !*label  ? TONE_QUIET
                                             : i == 0 ? TONE_STRONG
                                                      : TONE_PLAIN};
    row[4] = (TableCell){finish->provenance == PROVENANCE_UNAIDED ? praise : "", TONE_GOOD};
}

static const char *count_text(Scene *scene, uint32_t count)
{
    return count > 0 ? scene_text(scene, "%" PRIu32, count) : "-";
}

/* As 1:05, or as 2:01:05 from an hour on. */
static const char *clock_text(Scene *scene, uint64_t milliseconds)
{
    const uint64_t seconds = milliseconds / 1000;
    const int minute = (int)(seconds / 60 % 60), second = (int)(seconds % 60);
    return seconds < 3600
               ? scene_text(scene, "%d:%02d", minute, second)
               : scene_text(scene, "%" PRIu64 ":%02d:%02d", seconds / 3600, minute, second);
}

static const char *time_text(Scene *scene, uint64_t milliseconds)
{
    return milliseconds > 0 ? clock_text(scene, milliseconds) : "-";
}

static void set_count_row(Scene *scene, int row, const char *label, uint32_t now, uint32_t best,
                          uint32_t par, const Finish *finish)
{
    const char *const figures[] = {scene_text(scene, "%" PRIu32, now), count_text(scene, best),
                                   count_text(scene, par)};
    const char *praise = now < par    ? "under par!"
                         : now < best ? "new best"
                         : now == par ? "on par"
                                      : "";
    set_row(scene->ending.table[row], label, figures, praise, finish);
}

/* The moves, pushes and time, beside the best and par. */
static void show_results(const Finish *finish, const Par *par, Scene *scene)
{
    static const char *const titles[] = {[PROVENANCE_UNAIDED] = "Solved",
                                         [PROVENANCE_IMPORTED] = "Solved, imported",
                                         [PROVENANCE_AIDED] = "Solved, with help"};
    scene->ending.title = titles[finish->provenance];
    scene->ending.won = true;
    set_row(scene->ending.table[0], "", (const char *[]){"now", "best", "par"}, "", finish);
    set_count_row(scene, 1, "moves", finish->score.moves, finish->by_moves.moves,
                  par->by_moves.moves, finish);
    set_count_row(scene, 2, "pushes", finish->score.pushes, finish->by_pushes.pushes,
                  par->by_pushes.pushes, finish);
    const char *const times[] = {time_text(scene, finish->milliseconds),
                                 time_text(scene, finish->best_milliseconds), "-"};
    const bool faster = finish->best_milliseconds > 0 && finish->better & BETTER_TIME;
    set_row(scene->ending.table[3], "time", times, faster ? "new best" : "", finish);
}

/* The bests so far and par, in the columns that they have among the results. */
static void show_records(const OpenLevel *open, Scene *scene)
{
    const Results *best = &open->puzzle.record.overall;
    const char *const rows[TABLE_ROWS][3] = {
        {"", "best", "par"},
        {"moves", count_text(scene, best->by_moves.score.moves),
         count_text(scene, open->par.by_moves.moves)},
        {"pushes", count_text(scene, best->by_pushes.score.pushes),
         count_text(scene, open->par.by_pushes.pushes)},
        {"time", time_text(scene, best->milliseconds), ""}};
    for (int row = 0; row < TABLE_ROWS; row++) {
        const Tone tone = row == 0 ? TONE_QUIET : TONE_PLAIN;
        scene->records[row][0] = (TableCell){rows[row][0], TONE_QUIET};
        scene->records[row][2] = (TableCell){rows[row][1], tone};
        scene->records[row][3] = (TableCell){rows[row][2], tone};
    }
}

static void show_playback(const Session *session, const Playback *playback, Scene *scene)
{
    if (playback->marked_to > playback->played)
        scene_board_mark_way(&scene->board, session_viewpoint(session), session->position->player,
                             playback->moves + playback->played,
                             playback->marked_to - playback->played);
    SCENE_OFFER(scene, {COMMAND_CONFIRM, playback->paused ? "play " : "pause"},
                {COMMAND_LEFT, "back"}, {COMMAND_RIGHT, "step"},
                {playback->history ? COMMAND_GO : COMMAND_NONE, "take over"},
                {playback->choices > 1 ? COMMAND_REPLAY : COMMAND_NONE, "another"},
                {COMMAND_FASTER, "faster"}, {COMMAND_SLOWER, "slower"}, {COMMAND_NONE, ""},
                {COMMAND_CANCEL, "stop"});
}

static void show_play(const Session *session, bool reversed, Scene *scene)
{
    static const Phrase verdicts[] = {[VERDICT_UNKNOWN] = SAY_INDICATOR_UNKNOWN,
                                      [VERDICT_SOLVABLE] = SAY_INDICATOR_SOLVABLE,
                                      [VERDICT_DEAD] = SAY_INDICATOR_DEAD};
    const SolverHelp *help = &session->help;
    const bool live = session->context->live;
    scene->last_verdict =
        message_of(help->verdict_known                                   ? verdicts[help->verdict]
                   : live || solver_help_question(help) != QUESTION_NONE ? SAY_INDICATOR_CHECKING
                                                                         : SAY_INDICATOR_UNASKED);
    scene->verdict = message_if(live, scene->last_verdict);
    if (help->reply.question > QUESTION_LIVE && help->reply.answer.verdict == VERDICT_DEAD)
        SCENE_OFFER(scene, {COMMAND_BACK, "back"}, {COMMAND_REVIEW, "review"},
                    {COMMAND_UNDO, "undo"}, {COMMAND_RESTART, "restart"},
                    {COMMAND_BROWSE, "levels"});
    else
        SCENE_OFFER(scene, session_first_offer(session), {COMMAND_UNDO, "undo"},
                    {COMMAND_RESTART, "restart"}, {COMMAND_CHECK, "check"},
                    {reversed ? COMMAND_REVERSE : COMMAND_HINT, reversed ? "forward" : "hint"},
                    {COMMAND_BROWSE, "levels"}, {COMMAND_NEXT, "next"}, {COMMAND_PICK, "send"},
                    {COMMAND_HISTORY, "history"});
}

static void show_counters(const Session *session, const OpenLevel *open, Scene *scene)
{
    const Position *position = session->position;
    scene->counters[COUNTER_MOVES] = (Counter){"Moves", .value = position->moves};
    scene->counters[COUNTER_PUSHES] =
        (Counter){open->reverse.level ? "Pulls" : "Pushes", .value = position->pushes};
    scene->counters[COUNTER_HOME] =
        (Counter){"Home", position->crates_home, .most = open->puzzle.level->crate_count};
    const uint64_t milliseconds = puzzle_milliseconds(&open->puzzle);
    scene->time = clock_text(scene, milliseconds);
    scene->time_lasts =
        open->puzzle.clock_running ? (double)(1000 - milliseconds % 1000) / 1000 : 0;
}

/* A built-in level has the name of its pack for a file. An endless one needs the room for its seed.
 */
static const char *pack_name(const OpenLevel *open)
{
    if (open->shelf->endless)
        return "";
    return shelf_is_all_built_in(open->shelf) ? open_level_entry(open).file : open->shelf->name;
}

void puzzle_scene(const Session *session, Scene *scene)
{
    const OpenLevel *open = &puzzle_session_read(session)->open;
    const Collection *collection = open->shelf->collection;
    scene->counters[COUNTER_LEVEL] =
        (Counter){"Level", (int64_t)open->index + 1,
                  .most = open->shelf->endless ? 0 : (int64_t)collection_count(collection)};
    scene->title = open->arrived ? catalogue_title(collection, open->index) : "";
    scene->name = pack_name(open);
    scene->solved_before = open->puzzle.record.overall.by_moves.moves;
    if (session->level) {
        show_counters(session, open, scene);
        show_records(open, scene);
    }

    if (open->view.preview) {
        history_scene(puzzle_session_read(session), scene);
        return;
    }
    if (open->playback.moves) {
        show_playback(session, &open->playback, scene);
        return;
    }
    if (!session->level) {
        scene->text = open->arrived ? open_level_entry(open).rows : "";
        SCENE_OFFER(scene, {COMMAND_NEXT, "next"}, {COMMAND_PREVIOUS, "previous"},
                    {COMMAND_BROWSE, "levels"});
    } else if (open_level_won(open)) {
        if (!session->ending_hidden)
            show_results(&open->puzzle.finish, &open->par, scene);
        SCENE_OFFER(scene, {COMMAND_CONFIRM, "next"}, {COMMAND_UNDO, "undo"},
                    {COMMAND_RESTART, "again"}, {COMMAND_REVIEW, "review"},
                    {COMMAND_OPTIMIZE, "shorten"}, {COMMAND_REPLAY, "replay"},
                    {COMMAND_BROWSE, "levels"});
    } else {
        show_play(session, open->reverse.level, scene);
    }
    SCENE_OFFER(scene, {COMMAND_HELP, "help"}, {COMMAND_QUIT, "quit"});
}

void puzzle_status(const Session *session, Outcome *outcome)
{
    const OpenLevel *open = &puzzle_session_read(session)->open;
    if (!open->arrived)
        return;
    const Collection *collection = open->shelf->collection;
    const char *title = catalogue_title(collection, open->index);
    outcome_say(outcome,
                SAY_LEVEL_STATUS(open->index + 1,
                                 open->shelf->endless ? message_of(SAY_NOTHING)
                                                      : SAY_OF_COUNT(collection_count(collection)),
                                 message_if(*title, SAY_TITLED(title)),
                                 open->reverse.level ? SAY_IN_REVERSE : SAY_NOTHING));
    const Position *position = session->position;
    if (session->level)
        outcome_say(outcome,
                    message_continuing(SAY_MOVES_NOW(
                        position->moves, SAY_PUSHES_NOW(position->pushes),
                        SAY_HOME_NOW(position->crates_home, session->level->crate_count))));
}

static void say_won(const OpenLevel *open, Outcome *outcome)
{
    static const Phrase ways[] = {[PROVENANCE_UNAIDED] = SAY_NOTHING,
                                  [PROVENANCE_IMPORTED] = SAY_BY_IMPORT,
                                  [PROVENANCE_AIDED] = SAY_WITH_HELP};
    const Finish *finish = &open->puzzle.finish;
    outcome_say(outcome, SAY_SOLVED);
    outcome_say(
        outcome,
        SAY_RESULTS(
            finish->score.moves, finish->score.pushes, ways[finish->provenance],
            message_if(finish->by_moves.moves > 0, SAY_RESULTS_BEST(finish->by_moves.moves)),
            message_if(open->par.by_moves.moves > 0, SAY_RESULTS_PAR(open->par.by_moves.moves))));
}

void puzzle_prompt(const Session *session, Outcome *outcome)
{
    const PuzzleSession *play = puzzle_session_read(session);
    const OpenLevel *open = &play->open;
    if (!open->arrived)
        outcome_say(outcome, SAY_MAKING_A_LEVEL);
    else if (!open->puzzle.level)
        outcome_say(outcome, SAY_UNPLAYABLE(session->context->policy->hides_paths
                                                ? open->shelf->name
                                                : open_level_entry(open).file,
                                            open->problem.line, open->problem.cause));
    else if (open->improvement.shortener)
        outcome_say(outcome, SAY_OPTIMIZING);
    else if (solver_help_question(&open->solver.help) != QUESTION_NONE)
        outcome_say(outcome, SAY_SOLVING_FROM_THE_START);
    else if (open->review.job.busy)
        outcome_say(outcome, SAY_REVIEWING);
    else if (open->view.preview)
        history_prompt(play, outcome);
    else if (open->playback.moves)
        playback_describe(play, outcome);
    else if (open_level_won(open))
        say_won(open, outcome);
}
