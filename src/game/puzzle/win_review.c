/* Running the search for shortcuts, and telling of them. */
#include "game/puzzle/win_review.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/puzzle/forward.h"
#include "game/puzzle/playback.h"

enum { MOST_LISTED = 12 };

/* A short game is done within this many seconds, and then needs no word of progress. */
static const double patience = 0.04;

void win_review_free(WinReview *review)
{
    job_stop(&review->job);
    free(review->solution);
    shortcuts_free(&review->shortcuts);
    *review = (WinReview){0};
}

bool win_review_is_of(const WinReview *review, const char *solution)
{
    return review->solution && !review->job.busy && strcmp(review->solution, solution) == 0;
}

static Message describe(const Shortcut *shortcut)
{
    return SAY_SHORTCUT(shortcut->from + 1, shortcut->to, shortcut->to - shortcut->from,
                        *shortcut->moves ? SAY_WILL_DO(strlen(shortcut->moves))
                                         : message_of(SAY_NEEDLESS));
}

static void show_next(PuzzleSession *play)
{
    WinReview *review = &play->open.review;
    const size_t index = review->shown++ % review->shortcuts.count;
    const Shortcut *shortcut = &review->shortcuts.items[index];
    Text moves = {0};
    text_add_bytes(&moves, review->solution, shortcut->from);
    text_format(&moves, "%s%s", shortcut->moves, review->solution + shortcut->to);
    forward_aid(play);
    playback_replay(play, moves.bytes, PROVENANCE_AIDED,
                    SAY_SHORTCUT_CAPTION(index + 1, review->shortcuts.count, describe(shortcut)));
    text_free(&moves);
    playback_seek(play, shortcut->from);
    play->open.playback.paused = true;
    play->open.playback.marked_to = shortcut->from + strlen(shortcut->moves);
}

/* A player who has no timeline to look at is given a list. */
static void tell(PuzzleSession *play, bool shows, Outcome *outcome)
{
    const Shortcuts *shortcuts = &play->open.review.shortcuts;
    const bool watches = play->session.context->real_time;
    if (shortcuts->count == 0) {
        outcome_say(outcome, SAY_NO_SHORTCUTS);
        return;
    }
    if (shows) {
        show_next(play);
        return;
    }
    size_t saving = 0;
    for (size_t i = 0; i < shortcuts->count; i++)
        saving += shortcut_saving(&shortcuts->items[i]);
    outcome_say(outcome, SAY_SHORTCUTS_FOUND(saving, shortcuts->count,
                                             watches ? SAY_SHORTCUTS_ON_OFFER : SAY_NOTHING));
    for (size_t i = 0; !watches && i < shortcuts->count && i < MOST_LISTED; i++)
        outcome_say(outcome, describe(&shortcuts->items[i]));
}

void win_review_collect(PuzzleSession *play, bool now_or_never, Outcome *outcome)
{
    WinReview *review = &play->open.review;
    if (!review->job.busy || !(now_or_never || job_done(&review->job, 0)))
        return;
    job_stop(&review->job);
    if (review->job.turned_away) {
        outcome_say(outcome, SAY_OPTIMIZER_BUSY(COMMAND_REVIEW));
        win_review_free(review);
    } else {
        tell(play, review->shows_first, outcome);
    }
}

static void find(void *self, const Budget *budget)
{
    WinReview *review = self;
    review->shortcuts = shortcuts_find(review->level, review->solution, budget);
}

void win_review_ask(PuzzleSession *play, const char *solution, bool shows, Outcome *outcome)
{
    WinReview *review = &play->open.review;
    const SessionContext *context = play->session.context;
    if (win_review_is_of(review, solution)) {
        tell(play, shows, outcome);
        return;
    }
    if (!review->job.busy || strcmp(review->solution, solution) != 0) {
        win_review_free(review);
        review->level = play->open.puzzle.level;
        review->solution = memory_copy_string(solution);
        job_start(&review->job, &(JobSetup){find, review, context->budget, context->policy,
                                            .wake_fd = context->wake_fd});
    }
    review->shows_first = shows;
    if (job_done(&review->job, patience))
        win_review_collect(play, true, outcome);
}
