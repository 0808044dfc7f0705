/* What the dungeon's message line says. */
#include <inttypes.h>

#include "tui/dungeon/dungeon_state.h"

void dungeon_greet(const Run *run, Ui *ui)
{
    if (run->record.count > 1 || run->record.stays[0].log.length > 0)
        ui_say(ui, TONE_PLAIN, "Your run goes on where you left it.");
    else if (run->record.key.vaults)
        ui_say(ui, TONE_STRONG,
               "The stairs are locked: solve the crate vault to open them. %s goes there.",
               ui_key(ui, COMMAND_TO_VAULT).text);
    else
        ui_say(ui, TONE_STRONG, "Find the stairs. Step into a bat to swat it, before it bites.");
}

static void tell_of_bats(Text *news, const Run *run, Effect effect)
{
    static const char *const bites[RUN_HEARTS] = {"A bat bites you", "Two bats bite you",
                                                  "Three bats bite you"};
    if (effect.bites > 0)
        text_format(news, "%s! %s", bites[effect.bites - 1],
                    run->state.hearts == 1 ? "One heart is left. " : "");
    if (effect.events & EVENT_SWATTED)
        text_add(news, "You swat a bat. ");
    if (effect.events & EVENT_CRUSHED)
        text_add(news, "The crate crushes a bat. ");
}

static void tell_of_stairs(Text *news, const Run *run, Effect effect)
{
    const Level *level = run->floor.level;
    if (effect.events & EVENT_STAIRS)
        text_format(news, "You go down to floor %" PRIu32 ". ", run->floor.number);
    else if (effect.opened)
        text_add(news, run_shut_in(run) ? "The stairs open, but the crates shut you in. "
                                        : "The stairs open! ");
    else if (effect.locked)
        text_add(news, "The stairs lock again. ");
    else if (effect.events & EVENT_STEPPED && run->position.player == level->stairs)
        text_add(news, "The stairs are locked: every crate must be on a target. ");
    else if (effect.events & EVENT_STEPPED && level_has(level, run->position.player, TILE_BARRED) &&
             run->state.bonus_open)
        text_format(news, "The vault: it pays %d gold if you undo no push and ask no help. ",
                    level->crate_count);
}

void dungeon_narrate(const Run *run, Ui *ui, Effect effect)
{
    /* Death has a message of its own, which stays. */
    if (run_over(run)) {
        ui_say(ui, TONE_PLAIN, "%s", "");
        return;
    }
    Text news = {0};
    tell_of_bats(&news, run, effect);
    tell_of_stairs(&news, run, effect);
    if (effect.bonus > 0)
        text_format(&news, "The vault pays %d gold. ", effect.bonus);
    if (effect.events & EVENT_GOLD)
        text_add(&news, "You pick up gold. ");
    if (effect.events & EVENT_WAITED)
        text_add(&news, "You wait, for 1 gold. ");
    if (effect.stopped)
        text_add(&news, "You stop: a bat is near. ");
    const Tone tone = effect.bites > 0                                ? TONE_BAD
                      : effect.opened || effect.events & EVENT_STAIRS ? TONE_GOOD
                                                                      : TONE_PLAIN;
    ui_say(ui, tone, "%.*s", news.length > 0 ? (int)news.length - 1 : 0, text_string(&news));
    text_free(&news);
}

static const char *const ways[DIRECTIONS] = {"up", "down", "left", "right"};

static void advise(const Run *run, Text *warning)
{
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++) {
        if (run_foresee(run, direction) == EVENT_SWATTED) {
            text_format(warning, " Step %s to swat it.", ways[direction]);
            return;
        }
    }
    if (run_foresee(run, MOVE_WAIT) == EVENT_WAITED)
        text_add(warning, " Waiting is safe.");
}

void dungeon_warn(const Run *run, Text *warning)
{
    const char *steps[DIRECTIONS];
    size_t count = 0;
    for (Move direction = MOVE_UP; direction <= MOVE_RIGHT; direction++)
        if (run_foresee(run, direction) & EVENT_BITTEN)
            steps[count++] = ways[direction];
    const bool waiting = run_foresee(run, MOVE_WAIT) & EVENT_BITTEN;
    if (count == 0 && !waiting)
        return;
    text_add(warning, "A bat bites if you");
    for (size_t i = 0; i < count; i++)
        text_format(warning, "%s %s", i == 0 ? " step" : i + 1 < count ? "," : " or", steps[i]);
    text_add(warning, !waiting ? "." : count > 0 ? ", or wait." : " wait.");
    advise(run, warning);
}
