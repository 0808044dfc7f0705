/* The puzzle screen's state, shared by play.c and the play_*.c files that are its parts. */
#ifndef TUI_PUZZLE_PLAY_STATE_H
#define TUI_PUZZLE_PLAY_STATE_H

#include "game/library/library.h"
#include "game/puzzle.h"
#include "tui/common/counsel.h"
#include "tui/common/pointer.h"

/* Moves being played for the player to watch. */
typedef struct {
    char *moves; /* NULL while nothing is */
    size_t length, played;
    History *history; /* a replay's own, so that the game is untouched; NULL for the solver's */
    Text caption;
    size_t choice, choices; /* which of the level's solutions a replay shows, and of how many */
    bool paused;
    double due; /* when the next move is */
} Playback;

/* What lasts as long as one level is open. */
typedef struct {
    const Shelf *shelf;
    size_t index;
    bool arrived; /* false while an endless level is being made */
    Problem problem;
    Puzzle puzzle; /* its level is NULL unless the level has arrived and is playable */
    Par par;       /* zeroed if there is none; its moves are not kept */
    Counsel counsel;
    bool verdict_known; /* for the live indicator */
    Verdict verdict;
    bool *dead_squares; /* NULL until they are first shown */
    bool warned;        /* of a spoiler, since the last move */
    bool finish_hidden;
    Playback playback;
    Pointer pointer;
    BoardView board;
} Sitting;

typedef struct {
    Library library;
    bool remembered; /* the library's current level has been saved */
    int speed;       /* of playback, in steps from the usual */
    Sitting sitting;
} Play;

/* play_level.c */

/* Leaves the open level for the library's current one, if they differ. */
void play_follow_library(Play *play, Ui *ui);
void play_turn_level(Play *play, Ui *ui, bool forward);
void play_show_notes(const Sitting *sitting, Ui *ui);

/* Does not save. */
void play_leave_level(Sitting *sitting);

/* play_move.c */

/* Returns whether the command is one that moves the player or marks the position. */
bool play_move(Sitting *sitting, Ui *ui, Command command);
void play_moves(Sitting *sitting, Ui *ui, const char *moves, Origin origin);

/* Goes where LURD leads from the start, and says so with `arrival`. */
void play_jump(Sitting *sitting, Ui *ui, const char *moves, const char *arrival);

/* To be called after each change of position. `walked` says that no crate can have moved. */
void play_moved(Sitting *sitting, Ui *ui, bool walked);

/* play_ask.c. Each tick function returns when it is next due, as ViewOps has it. */
void play_ask(Play *play, Ui *ui, Command command);
double play_ask_tick(Play *play, Ui *ui, double now);

/* Whether a spoiler may be shown. If not, it warns, and the next time it may. */
bool play_allow_spoiler(Sitting *sitting, Ui *ui, Command command);

/* play_draw.c */
void play_draw(void *self, Ui *ui);

/* The game's position, or during a replay the replay's. */
const Position *play_shown_position(const Sitting *sitting);

/* play_watch.c. The input function returns whether it has used the input. */
void play_watch_solution(Play *play, const char *moves);
void play_watch_replay(Play *play, Ui *ui, size_t choice);
bool play_watch_input(Play *play, Ui *ui, const Input *input, Command command);
double play_watch_tick(Play *play, Ui *ui, double now);
void play_watch_stop(Playback *playback);

/* play_clipboard.c */
void play_copy(const Play *play, Ui *ui, Command command);
void play_paste(Play *play, Ui *ui, const Input *input);

#endif
