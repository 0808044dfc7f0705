/* Opening a level, introducing it, and leaving it. */
#include "game/puzzle/levels.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scan.h"
#include "game/library/catalogue.h"
#include "game/puzzle/backward.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/improvement.h"
#include "game/puzzle/playback.h"
#include "game/puzzle/solutions.h"
#include "game/puzzle/titles.h"
#include "game/puzzle/win_review.h"

void levels_leave(PuzzleSession *play)
{
    OpenLevel *open = &play->open;
    forward_close_history(play);
    playback_stop(play);
    win_review_free(&open->review);
    session_drop_board(&play->session);
    play->session.ops = play->forward_ops;
    solutions_free_solver(&open->solver);
    improvement_free(&open->improvement);
    thinking_close(&open->thinking);
    known_solutions_free(open->solutions);
    puzzle_close(&open->puzzle);
    backward_free(&open->reverse);
    memset(open, 0, sizeof *open);
}

/* A level may teach by a line of its notes that starts "Tip:". The first such level of a pack is
 * where a newcomer starts, so it also says what else there is. */
static void give_tip(const OpenLevel *open, const Entry *entry, Outcome *outcome)
{
    const char *tip = strstr(entry->notes, "Tip:");
    if (!tip || (tip != entry->notes && tip[-1] != '\n'))
        return;
    char *line = memory_copy_bytes(tip, scan_line_length(tip));
    outcome_say(outcome, SAY_TIP(line));
    free(line);
    if (open->index == 0)
        outcome_say(outcome, SAY_NEWCOMER);
}

static void greet(const OpenLevel *open, const Entry *entry, Outcome *outcome)
{
    const Results *results = &open->puzzle.record.overall;
    if (entry->warning)
        outcome_say(outcome, SAY_READ_WITH_WARNING(entry->warning));
    if (history_cursor(open->puzzle.history) > 0)
        outcome_say(outcome, SAY_AS_YOU_LEFT_IT);
    else if (open->puzzle.record.reverse.line)
        outcome_say(outcome, SAY_REVERSE_WAITS);
    else if (results->by_moves.moves)
        outcome_say(outcome,
                    SAY_YOUR_BEST(results->by_moves.score.moves, results->by_moves.score.pushes));
    else if (open->shelf->endless)
        outcome_say(outcome, SAY_FRESH_LEVEL(difficulty_name(open->shelf->difficulty)));
    else
        give_tip(open, entry, outcome);
}

/* Those that came with the level, the player's own, and any that the solver has kept. */
static void gather_solutions(OpenLevel *open, const SessionContext *context, const Entry *entry)
{
    const Puzzle *puzzle = &open->puzzle;
    open->solutions = known_solutions_new(puzzle->level);
    for (size_t i = 0; i < entry->solution_count; i++) {
        const Solution solution = collection_solution(open->shelf->collection, open->index, i);
        const bool shortest = open->par.fewest_moves && solution.moves == open->par.moves;
        known_solutions_give(open->solutions, solution.moves, shortest ? POLISH_FULL : POLISH_NONE);
    }
    for (size_t i = 0; i < puzzle->record.solution_count; i++)
        known_solutions_give(open->solutions, puzzle->record.solutions[i].moves, POLISH_NONE);
    thinking_open(&open->thinking, context, puzzle->level, entry->rows, open->solutions);
}

static void enter(PuzzleSession *play, Outcome *outcome)
{
    OpenLevel *open = &play->open;
    const Entry entry = open_level_entry(open);
    Level *level = entry_level(&entry, &open->problem);
    if (!level)
        return;
    puzzle_open(&open->puzzle, level, play->session.context->progress);
    titles_note_level(&open->puzzle.record, open->shelf->collection, open->index);
    if (solution_par(open->shelf->collection, open->index, level, &open->par) == 0)
        open->par = (Par){0};
    gather_solutions(open, play->session.context, &entry);
    open->par.moves = NULL;
    forward_show(play);
    greet(open, &entry, outcome);
}

void levels_follow_library(PuzzleSession *play, Outcome *outcome)
{
    OpenLevel *open = &play->open;
    const bool arrived = library_supply(play->library);
    library_tell_news(play->library, outcome);
    const Shelf *shelf = play->library->current;
    const bool same_level =
        open->shelf == shelf && open->index == shelf->index && open->arrived == arrived;
    if (same_level && open->revision == shelf->revision)
        return;
    if (open->shelf == shelf && open->revision != shelf->revision)
        outcome_say(outcome, SAY_FILE_READ_AGAIN);
    if (open->puzzle.level) {
        puzzle_pause(&open->puzzle);
        puzzle_save(&open->puzzle);
        forward_tell_news(play, outcome);
    }
    levels_leave(play);
    *open = (OpenLevel){
        .shelf = shelf, .index = shelf->index, .revision = shelf->revision, .arrived = arrived};
    if (arrived)
        enter(play, outcome);
    play->remembered = false;
    session_changed(&play->session);
}

void levels_turn(PuzzleSession *play, bool forward, Outcome *outcome)
{
    Shelf *shelf = play->library->current;
    const Puzzle *puzzle = &play->open.puzzle;
    const bool last = !shelf->endless && shelf->index + 1 == collection_count(shelf->collection);
    if (forward && last && puzzle->level && puzzle_solved(puzzle)) {
        outcome->choice = CHOICE_BROWSE_PACKS;
        outcome_say(outcome, SAY_PACK_FINISHED);
    } else if (forward ? last : shelf->index == 0) {
        outcome_say(outcome, forward ? SAY_LAST_LEVEL : SAY_FIRST_LEVEL);
    } else if (!forward || play->open.arrived) {
        library_choose(play->library, shelf, forward ? shelf->index + 1 : shelf->index - 1);
        levels_follow_library(play, outcome);
    }
}

static bool is_unsolved(Progress *progress, const Entry *entry)
{
    if (progress_mark(progress, entry->rows) >= MARK_SOLVED_AIDED)
        return false;
    Problem problem;
    Level *level = entry_level(entry, &problem);
    const bool playable = level;
    level_free(level);
    return playable;
}

void levels_next_unsolved(PuzzleSession *play, Outcome *outcome)
{
    Shelf *shelf = play->library->current;
    if (shelf->endless) {
        levels_turn(play, true, outcome);
        return;
    }
    const size_t count = collection_count(shelf->collection);
    for (size_t ahead = 1; ahead <= count; ahead++) {
        const size_t index = (shelf->index + ahead) % count;
        const Entry entry = collection_entry(shelf->collection, index);
        if (!is_unsolved(play->session.context->progress, &entry))
            continue;
        if (ahead == count)
            outcome_say(outcome, SAY_ONLY_UNSOLVED);
        library_choose(play->library, shelf, index);
        levels_follow_library(play, outcome);
        return;
    }
    outcome_say(outcome, SAY_ALL_SOLVED);
}

void levels_reopen(PuzzleSession *play, Outcome *outcome)
{
    play->open.index = SIZE_MAX;
    levels_follow_library(play, outcome);
}

static void add_note(Outcome *outcome, Message (*say)(String), const char *text)
{
    if (text && *text)
        outcome_say(outcome, say(text));
}

void levels_show_notes(const PuzzleSession *play, Outcome *outcome)
{
    const OpenLevel *open = &play->open;
    const Entry entry = open_level_entry(open);
    const Heading heading = collection_heading(open->shelf->collection);
    const Par *par = &open->par;
    outcome->page = SAY_NOTES_TITLE;
    outcome_say(outcome, SAY_NOTE_LEVEL(open->index + 1, open->shelf->name));
    add_note(outcome, SAY_NOTE_TITLE, catalogue_title(open->shelf->collection, open->index));
    add_note(outcome, SAY_NOTE_AUTHOR, entry.author);
    if (!play->session.context->policy->hides_paths && entry.file && *entry.file)
        outcome_say(outcome, SAY_NOTE_FILE(entry.file, entry.line));
    add_note(outcome, SAY_READ_WITH_WARNING, entry.warning);
    const bool two_pars = par->by_pushes.pushes < par->by_moves.pushes;
    const Phrase fewest_pushes = par->fewest_pushes ? SAY_THE_FEWEST : SAY_NOTHING;
    if (par->by_moves.moves > 0)
        outcome_say(outcome,
                    SAY_NOTE_PAR(SAY_NOTHING, par->by_moves.moves,
                                 par->fewest_moves ? SAY_THE_FEWEST : SAY_NOTHING,
                                 par->by_moves.pushes, two_pars ? SAY_NOTHING : fewest_pushes));
    if (two_pars)
        outcome_say(outcome, SAY_NOTE_PAR(SAY_BY_PUSHES, par->by_pushes.moves, SAY_NOTHING,
                                          par->by_pushes.pushes, fewest_pushes));
    outcome_say(outcome, SAY_NOTHING);
    add_note(outcome, SAY_TEXT, entry.notes);
    add_note(outcome, SAY_TEXT, heading.title);
    add_note(outcome, SAY_TEXT, heading.notes);
}
