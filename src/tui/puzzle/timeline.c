/* Drawing the timeline. */
#include "tui/puzzle/timeline.h"

#include "tui/common/frame.h"

static const struct {
    Tone tone;
    const char *name;
} judgements[JUDGEMENTS] = {[JUDGED_NOT] = {TONE_QUIET, ""},
                            [JUDGED_SOLVABLE] = {TONE_GOOD, "solvable"},
                            [JUDGED_UNKNOWN] = {TONE_DOUBT, "not known"},
                            [JUDGED_LOST] = {TONE_BAD, "lost"},
                            [JUDGED_LONG] = {TONE_DOUBT, "could be shorter"}};

static int column_of(Rect bar, size_t length, size_t move)
{
    return bar.x + (length == 0 ? 0
                                : (int)(((uint64_t)move * (uint64_t)(bar.width - 1) + length / 2) /
                                        length));
}

size_t timeline_move_at(Rect bar, size_t length, int x)
{
    const uint64_t span = (uint64_t)(bar.width - 1);
    if (x <= bar.x || x >= bar.x + bar.width - 1)
        return x <= bar.x ? 0 : length;
    return (size_t)(((uint64_t)(x - bar.x) * length + span / 2) / span);
}

/* Where stretches share a column, the later in the list shows, so that none is too short to see. */
static Judgement judgement_at(Rect bar, const SceneHistory *history, int x)
{
    Judgement judgement = JUDGED_NOT;
    for (size_t i = 0; i < history->stretch_count; i++) {
        const SceneStretch *stretch = &history->stretches[i];
        const int first =
            stretch->first == 0 ? bar.x : column_of(bar, history->length, stretch->first - 1) + 1;
        const int last = history->length == 0 ? x : column_of(bar, history->length, stretch->last);
        if (x >= (first < last ? first : last) && x <= last)
            judgement = stretch->judgement;
    }
    return judgement;
}

static const char *symbol_of(const Ui *ui, Judgement judgement)
{
    return theme_symbol(&ui->theme, SYMBOL_TIMELINE + (unsigned)judgement);
}

/* It goes at whichever end of the row the cursor is further from. */
static void draw_legend(Ui *ui, Rect bar, unsigned shown, bool at_right)
{
    int width = 0;
    for (Judgement judgement = JUDGED_SOLVABLE; judgement < JUDGEMENTS; judgement++)
        width += shown >> judgement & 1 ? canvas_width(judgements[judgement].name) + 4 : 0;
    const int end = bar.x + bar.width;
    int x = at_right ? end - width + 2 : bar.x;
    for (Judgement judgement = JUDGED_SOLVABLE; 2 * width <= bar.width && judgement < JUDGEMENTS;
         judgement++) {
        if (!(shown >> judgement & 1))
            continue;
        x = frame_text(ui, x, bar.y + 1, end, judgements[judgement].tone, symbol_of(ui, judgement));
        x = frame_text(ui, x + 1, bar.y + 1, end, TONE_QUIET, judgements[judgement].name) + 2;
    }
}

void timeline_draw(Ui *ui, Rect bar, const Scene *scene)
{
    const SceneHistory *history = &scene->history;
    const int end = bar.x + bar.width, cursor = column_of(bar, history->length, history->cursor);
    const int mark = column_of(bar, history->length, history->mark);
    unsigned shown = 0;
    for (int x = bar.x; x < end; x++) {
        const Judgement judgement = judgement_at(bar, history, x);
        const bool marked = (x >= mark && x <= cursor) || (x >= cursor && x <= mark);
        frame_text(ui, x, bar.y, end, marked ? TONE_SELECTED : judgements[judgement].tone,
                   symbol_of(ui, judgement));
        shown |= 1U << judgement;
    }
    const bool on_the_left = cursor < bar.x + bar.width / 2;
    draw_legend(ui, bar, shown, on_the_left);
    Text label = {0};
    const char *arrow = theme_symbol(&ui->theme, SYMBOL_MORE_UP);
    text_format(&label, "%s move %zu of %zu %s", on_the_left ? arrow : "", history->cursor,
                history->length, on_the_left ? "" : arrow);
    frame_text(ui, on_the_left ? cursor : cursor + 1 - canvas_width(label.bytes), bar.y + 1, end,
               TONE_STRONG, label.bytes);
    text_free(&label);
}
