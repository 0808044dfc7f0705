/* A Scene is all that a front end may know of a game: the board, the counters, the words beside
 * them, and the commands on offer. It says what there is to show, and never where or how.
 *
 * What a kind of game does not have is left zeroed. It is good until the next action or tick. */
#ifndef GAME_SCENE_SCENE_H
#define GAME_SCENE_SCENE_H

#include "game/scene/scene_board.h"
#include "game/words/message.h"

typedef enum {
    COUNTER_LEVEL,
    COUNTER_MOVES,
    COUNTER_PUSHES,
    COUNTER_HOME,
    COUNTER_FLOOR,
    COUNTER_HEARTS,
    COUNTER_OIL,
    COUNTER_GOLD,
    COUNTER_DARK, /* turns until the dark costs a heart */
    COUNTER_SEED,
    COUNTERS,
} CounterKind;

typedef struct {
    const char *label; /* NULL if there is no such counter */
    int64_t value;
    int64_t most; /* as in "3 of 5"; or 0 */
    Tone tone;
} Counter;

/* A command that is worth a mention just now. COMMAND_UP stands for all four directions, and
 * COMMAND_NONE for a mention that is left out. */
typedef struct {
    Command command;
    const char *label;
} Offer;

/* One entry of a list beside the board. */
typedef struct {
    SceneSquare sample;
    Command command;
    Message name, detail;
    Place place; /* of what it is about, if that is on the board */
    bool lit;    /* it is chosen, or can be afforded */
} SceneEntry;

typedef struct {
    const char *text; /* NULL for an empty one */
    Tone tone;
} TableCell;

enum { TABLE_ROWS = 4, TABLE_COLUMNS = 10 };

/* How a level or a run came out. */
typedef struct {
    const char *title; /* NULL unless it is to be shown */
    bool won;
    Messages fate;
    TableCell table[TABLE_ROWS][TABLE_COLUMNS]; /* each row starts with its label */
    Messages score, summary;
} SceneEnding;

/* A board that the player may choose to go to. */
typedef struct {
    Message title;
    SceneBoard board;
    Messages about;
    bool selected;
} SceneOption;

/* A line of play, a bookmark or a solution. */
typedef struct {
    Message name;
    const char *figures;
    int32_t depth; /* in the tree of lines, whose root has 0 */
    bool is_solution;
} SceneRow;

/* What a review has made of some moves. */
typedef enum {
    JUDGED_NOT,
    JUDGED_SOLVABLE,
    JUDGED_UNKNOWN,
    JUDGED_LOST,
    JUDGED_LONG, /* fewer would have done */
    JUDGEMENTS,
} Judgement;

/* The positions after `first` to `last` moves. */
typedef struct {
    size_t first, last;
    Judgement judgement;
} SceneStretch;

/* A level's history, while the player looks through it. The board is then that at the cursor. */
typedef struct {
    SceneRow *rows;
    size_t row_count, selected;

    /* The timeline of the selected row, in moves. */
    size_t length, cursor;
    size_t mark; /* the other end of the stretch to copy; the cursor, if there is none */
    SceneStretch *stretches;
    size_t stretch_count, stretch_capacity;
} SceneHistory;

enum { MOST_OFFERS = 12, MOST_ENTRIES = 8, MOST_OPTIONS = 2 };

typedef struct {
    SceneBoard board;
    const char *text; /* the rows of a board that cannot be played; in the editor, the details */

    const char *name, *title; /* of the file, and of the level */
    const char *caption;      /* the seed; in the editor, what is on the board */
    Counter counters[COUNTERS];
    bool solved_before, unsaved;
    const char *time;  /* that the level has taken */
    double time_lasts; /* seconds until that changes; 0 while the clock stands */

    Message verdict;      /* the solver's, where that is always on show */
    Message last_verdict; /* the same where it is not, for a panel that has room to spare */
    TableCell records[TABLE_ROWS][TABLE_COLUMNS]; /* as an ending's table, without a result */
    Message note; /* about how the game is set, such as the symmetry */
    Messages caution, lessons;
    bool teaching;   /* the lessons matter more than the size of the squares */
    Messages counts; /* turns that matter, and that no entry tells */
    Message scoring; /* for the help */

    SceneEntry pieces[MOST_ENTRIES], tools[MOST_ENTRIES];
    int32_t piece_count, tool_count;
    uint32_t unsafe_moves; /* a bit for each Move */

    SceneOption options[MOST_OPTIONS];
    int32_t option_count;
    SceneEnding ending;
    SceneHistory history;

    Offer offers[MOST_OFFERS]; /* the most useful first, but for the last two */
    size_t offer_count;

    char **texts; /* see scene_text() */
    size_t text_count, text_capacity;
} Scene;

void scene_free(Scene *scene);

/* Formats a string that lasts as long as the scene. */
const char *scene_text(Scene *scene, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds to what is on offer. Use as: SCENE_OFFER(scene, {COMMAND_UNDO, "undo"}, ...) */
#define SCENE_OFFER(scene, ...)                                                                    \
    scene_offer(scene, (const Offer[]){__VA_ARGS__, {COMMAND_NONE, NULL}})

/* The list ends with a NULL label. */
void scene_offer(Scene *scene, const Offer *offers);

#endif
