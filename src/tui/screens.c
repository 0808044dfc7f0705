/* Going from screen to screen. */
#include "tui/screens.h"

#include "tui/browser/browser.h"
#include "tui/command_line.h"
#include "tui/common/present.h"
#include "tui/dungeon/dungeon_screen.h"
#include "tui/editor/editor_screen.h"
#include "tui/help.h"
#include "tui/looks.h"
#include "tui/nests/nests_screen.h"
#include "tui/puzzle/history_screen.h"
#include "tui/puzzle/puzzle_screen.h"
#include "tui/settings_screen.h"

static void open_for_session(Ui *ui, Session *session)
{
    const Scope scope = session_scope(session);
    board_screen_open(ui, session,
                      scope == SCOPE_DUNGEON  ? &dungeon_layout
                      : scope == SCOPE_NESTS  ? &nests_layout
                      : scope == SCOPE_EDITOR ? &editor_layout
                                              : &puzzle_layout);
}

static void open_help(Ui *ui, const Session *session)
{
    Scene scene;
    session_scene(session, &scene);
    help_open(ui, ui_top(ui)->ops, message_if(ui->view_count == 1, scene.scoring));
    scene_free(&scene);
}

void screens_start(Ui *ui, Application *application)
{
    settings_recall(&ui->settings, application->context.store);
    ui->context->live = ui->settings.live;
    ui->context->dead_squares = ui->settings.dead_squares;
    looks_apply(ui);
    open_for_session(ui, application->session);
}

void screens_pause(Ui *ui, Application *application)
{
    Outcome outcome = {0};
    session_pause(application->session, &outcome);
    present_outcome(ui, &outcome);
}

void screens_quit(Ui *ui, Application *application)
{
    Outcome outcome = {0};
    if (session_may_leave(application->session, &outcome))
        ui_quit(ui);
    present_outcome(ui, &outcome);
}

static Scope top_scope(const Ui *ui, const Application *application)
{
    return ui->view_count == 1 ? session_scope(application->session) : ui_top(ui)->ops->scope;
}

/* What is typed is about the game, so the pages and lists that cover that are closed. */
static void open_command_line(Ui *ui, const Application *application, const char *text)
{
    while (ui->view_count > 1 && ui_top(ui)->ops->scope != SCOPE_HISTORY) {
        ui_pop(ui);
        ui_settle(ui);
    }
    command_line_open(ui, application, session_scope(application->session), text);
}

static void run_common(Ui *ui, Application *application, const Input *input, Command command)
{
    if (command == COMMAND_HELP)
        open_help(ui, application->session);
    else if (command == COMMAND_QUIT)
        screens_quit(ui, application);
    else if (command == COMMAND_THEME || command == COMMAND_SQUARES)
        looks_change(ui, command);
    else if (command == COMMAND_REDRAW)
        ui->wants_redraw = true;
    else if (command == COMMAND_COMMAND_LINE || command == COMMAND_NAME ||
             command == COMMAND_NAME_COLLECTION)
        open_command_line(ui, application, command == COMMAND_COMMAND_LINE ? "" : "name ");
    else if (command == COMMAND_SETTINGS)
        settings_screen_open(ui);
    else if (input->kind == INPUT_KEY)
        ui_say(ui, SAY_KEY_UNUSED(input->key != NO_KEY ? key_name(input->key).text
                                                       : command_info(command)->name));
}

static void give(Ui *ui, Application *application, View view, const Input *input, Command command)
{
    if (!view.ops->input(view.self, ui, input, command))
        run_common(ui, application, input, command);
}

static void give_typed(Ui *ui, Application *application, Command command)
{
    if (command_info(command)->scopes &
        (ui->views[0].ops->scope | session_scope(application->session)))
        give(ui, application, *ui_top(ui), &(Input){.kind = INPUT_KEY}, command);
    else
        ui_say(ui, SAY_LINE_MEANS_NOTHING(command_info(command)->name));
}

void screens_input(Ui *ui, Application *application, const Input *input)
{
    const bool on_board = ui->view_count == 1;
    const Scope scope = top_scope(ui, application);
    if (ui->command_line.open) {
        const Command typed =
            command_line_input(ui, application, session_scope(application->session), input);
        if (typed != COMMAND_NONE)
            give_typed(ui, application, typed);
    } else {
        give(ui, application, *ui_top(ui), input,
             bindings_find(&ui->settings.bindings, scope, input->key));
    }
    if (ui->for_the_board != COMMAND_NONE) {
        give(ui, application, ui->views[0], &(Input){.kind = INPUT_KEY}, ui->for_the_board);
        settings_screen_changed(ui, ui->for_the_board);
        ui->for_the_board = COMMAND_NONE;
    }
    if (ui->for_the_game.command != COMMAND_NONE) {
        ui_settle(ui);
        present_action(ui, application->session, ui->for_the_game);
        ui->for_the_game = (Action){0};
    }
    if (on_board && ui->view_count > 1)
        screens_pause(ui, application);
}

static void change_session(Ui *ui, Application *application, Choice choice)
{
    ui_quit(ui);
    ui_settle(ui);
    Outcome outcome = {0};
    application_choose(application, choice, &outcome);
    open_for_session(ui, application->session);
    present_outcome(ui, &outcome);
}

/* The history has a screen for as long as the session has it open. */
static void follow_history(Ui *ui, Session *session)
{
    const bool open = session_scope(session) == SCOPE_HISTORY;
    if (open && ui->view_count == 1) {
        history_screen_open(ui, session);
    } else if (!open && ui->view_count > 0 && ui_top(ui)->ops->scope == SCOPE_HISTORY) {
        ui_pop(ui);
        ui_settle(ui);
    }
}

void screens_settle(Ui *ui, Application *application)
{
    const Choice choice = ui->choice;
    ui->choice = CHOICE_NONE;
    ui_settle(ui);
    follow_history(ui, application->session);
    if (ui->view_count == 0 || choice == CHOICE_NONE)
        return;
    if (choice == CHOICE_BROWSE_LEVELS || choice == CHOICE_BROWSE_PACKS) {
        screens_pause(ui, application);
        browser_open(ui, &application->library,
                     choice == CHOICE_BROWSE_LEVELS ? BROWSE_LEVELS : BROWSE_PACKS);
    } else {
        change_session(ui, application, choice);
    }
}
