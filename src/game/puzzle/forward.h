/* The ordinary game on the open level: moving, bookmarks, and what counts as help. */
#ifndef GAME_PUZZLE_FORWARD_H
#define GAME_PUZZLE_FORWARD_H

#include "game/puzzle/puzzle_state.h"

/* Makes it the session's board. */
void forward_show(PuzzleSession *play);

/* To be called after each change of position. `walked` says that no crate can have moved. */
void forward_moved(PuzzleSession *play, bool walked, Outcome *outcome);

/* Plays LURD as one step of undo. Returns how many moves were played. */
size_t forward_play(PuzzleSession *play, const char *moves, Origin origin, Outcome *outcome);

/* As `rewind` in SessionOps. */
bool forward_rewind(PuzzleSession *play, Command command, Outcome *outcome);

/* The function that carries out one of those commands. */
typedef bool HistoryTravel(History *history);
HistoryTravel *forward_travel_for(Command command);

/* Follows up a jump to another line. `left` is the bookmark of the position left behind, or 0. */
void forward_jumped(PuzzleSession *play, int left, Outcome *outcome);

/* As puzzle_go_to_bookmark(). */
void forward_go_to_bookmark(PuzzleSession *play, int number, size_t cursor, Outcome *outcome);
void forward_go_to_next_bookmark(PuzzleSession *play, Outcome *outcome);

/* Whether the command may show a spoiler. If not, it warns, and the same command next time may.
 * `number` is that of the command's action. */
bool forward_allow_spoiler(PuzzleSession *play, Command command, size_t number, Outcome *outcome);

/* Whether the item with this number may be deleted. If not, it asks, and next time it may. */
bool forward_confirm_deletion(PuzzleSession *play, size_t number, Outcome *outcome);

/* Notes that a spoiler has been shown. */
void forward_aid(PuzzleSession *play);

/* Says what has become of lines and bookmarks since this was last called. */
void forward_tell_news(PuzzleSession *play, Outcome *outcome);

/* Puts the game back on show, if the history is open. */
void forward_close_history(PuzzleSession *play);

#endif
