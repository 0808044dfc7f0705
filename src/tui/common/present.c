/* From outcomes to the message line, pages and the clipboard. */
#include "tui/common/present.h"

#include "tui/common/page.h"

bool present_outcome(Ui *ui, Outcome *outcome)
{
    if (outcome->page != SAY_NOTHING) {
        Text lines = {0};
        ui_all_words(ui, &outcome->said, "\n", &lines);
        page_open_text(ui, words_plain(outcome->page), text_string(&lines));
        page_open_rows_by(ui, outcome->page_rows);
        text_free(&lines);
    }
    for (size_t i = 0; outcome->page == SAY_NOTHING && i < outcome->said.count; i++)
        ui_say(ui, outcome->said.items[i]);
    if (outcome->clipboard.length > 0) {
        text_cut(&ui->clipboard, 0);
        text_add(&ui->clipboard, outcome->clipboard.bytes);
    }
    if (outcome->choice != CHOICE_NONE)
        ui_choose(ui, outcome->choice);
    ui->wants_second_press |= outcome->wants_second_press;
    const bool used = !outcome->ignored;
    outcome_clear(outcome);
    return used;
}

bool present_action(Ui *ui, Session *session, Action action)
{
    Outcome outcome = {0};
    session_do(session, &action, &outcome);
    return present_outcome(ui, &outcome);
}

double present_tick(Ui *ui, Session *session, double now)
{
    Outcome outcome = {0};
    const double due = session_tick(session, now, &outcome);
    present_outcome(ui, &outcome);
    session_prompt(session, &outcome);
    for (size_t i = 0; i < outcome.said.count; i++)
        ui_prompt(ui, outcome.said.items[i]);
    outcome_clear(&outcome);
    return due;
}
