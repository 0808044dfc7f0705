/* The commands that change bookmarks. */
#include "game/puzzle/bookmarking.h"

/* Returns the new bookmark's number, or 0 after saying why there is none. */
static int add(PuzzleSession *play, const History *line, Provenance provenance, Outcome *outcome)
{
    const bool at_start = history_cursor(line) == 0;
    const int number = at_start ? 0 : puzzle_add_bookmark(&play->open.puzzle, line, provenance);
    if (number == 0)
        outcome_say(outcome, at_start ? message_of(SAY_BOOKMARK_NEEDLESS)
                                      : SAY_BOOKMARKS_FULL(RECORD_BOOKMARKS));
    return number;
}

/* Those of reverse play have none. */
static Message say_number(int number)
{
    return message_if(number <= RECORD_BOOKMARKS, SAY_NUMBERED(number));
}

void bookmarking_toggle(PuzzleSession *play, const History *line, Provenance provenance,
                        Outcome *outcome)
{
    Puzzle *puzzle = &play->open.puzzle;
    int number = puzzle_bookmark_at(puzzle, line);
    if (number > 0) {
        puzzle_drop_bookmark(puzzle, number);
        outcome_say(outcome, SAY_BOOKMARK_DROPPED(say_number(number)));
    } else if ((number = add(play, line, provenance, outcome)) > 0) {
        outcome_say(outcome, SAY_BOOKMARK_SET(say_number(number)));
    }
    session_changed(&play->session);
}

void bookmarking_name(PuzzleSession *play, const History *line, Provenance provenance,
                      const char *name, Outcome *outcome)
{
    Puzzle *puzzle = &play->open.puzzle;
    int number = puzzle_bookmark_at(puzzle, line);
    if (number == 0 && (number = add(play, line, provenance, outcome)) == 0)
        return;
    puzzle_name_bookmark(puzzle, number, name);
    outcome_say(outcome, SAY_BOOKMARK_NAMED(say_number(number), name));
    session_changed(&play->session);
}
