/* The dungeon's floor, counters and offers. Its board is never turned, so the squares of the level
 * and of the board have the same numbers. */
#include "game/dungeon/dungeon_scene.h"

#include "game/dungeon/dungeon_messages.h"
#include "game/dungeon/travel.h"

void dungeon_furnish(const DungeonRun *run, SceneBoard *board)
{
    const Level *level = run->floor.level;
    const DungeonState *state = &run->state;
    SceneSquare *squares = board->squares;
    for (Square square = 0; square < level_squares(level); square++) {
        if (!level_has(level, square, TILE_FLOOR))
            squares[square].ground = level_touches_floor(level, square) ? PIECE_WALL : PIECE_ROCK;
        else if (squares[square].ground == PIECE_FLOOR)
            squares[square].ground =
                level_has(level, square, TILE_BARRED) ? PIECE_DOORWAY : PIECE_GROUND;
    }
    squares[level->stairs].ground =
        dungeon_run_stairs_open(run) ? PIECE_STAIRS_OPEN : PIECE_STAIRS_LOCKED;
    for (int32_t i = 0; i < state->gold_count; i++)
        squares[state->gold[i]].ground = PIECE_GOLD;
    for (int32_t i = 0; i < state->bat_count; i++)
        squares[state->bats[i]].piece = PIECE_DUNGEON_BAT;

    const Square player = run->position.player;
    squares[player].marks |= MARK_STAND_OUT;
    squares[player].pose = dungeon_run_over(run) ? POSE_FALLEN : POSE_PLAIN;
    for (Move way = MOVE_UP; way <= MOVE_RIGHT; way++)
        if (dungeon_run_foresee(run, way) & EVENT_BITTEN)
            squares[level_neighbour(level, player, way)].marks |= MARK_UNSAFE;
}

void dungeon_scene(const Session *session, Scene *scene)
{
    const RunSession *base = (const RunSession *)session;
    const DungeonRun *run = base->run.game;
    const bool vaults = run->record.key.vaults, open = dungeon_run_stairs_open(run);
    run_session_show(base, "Seed", run->state.hearts, run->state.purse, scene);
    if (vaults)
        scene->counters[COUNTER_HOME] =
            (Counter){"Home", run->position.crates_home, run->floor.level->crate_count,
                      open ? TONE_GOOD : TONE_STRONG};
    dungeon_say_danger(run, &scene->caution);

    if (dungeon_run_over(run)) {
        scene->ending.title = session->ending_hidden ? NULL : "Game over";
        dungeon_say_summary(base, &scene->ending.summary);
        SCENE_OFFER(scene, {COMMAND_RESTART, "new run"}, {COMMAND_BEST_RUNS, "best runs"},
                    {COMMAND_CANCEL, session->ending_hidden ? "summary" : "see the floor"},
                    {COMMAND_BROWSE, "levels"});
    } else {
        SCENE_OFFER(scene, session_first_offer(session), {COMMAND_WAIT, "wait"},
                    {open ? COMMAND_TO_STAIRS : COMMAND_TO_VAULT, open ? "stairs" : "vault"},
                    {COMMAND_TO_GOLD, "gold"}, {COMMAND_UNDO, "undo"},
                    {vaults ? COMMAND_CHECK : COMMAND_NONE, "check"},
                    {vaults ? COMMAND_HINT : COMMAND_NONE, "hint"},
                    {COMMAND_BEST_RUNS, "best runs"});
    }
    SCENE_OFFER(scene, {COMMAND_HELP, "help"}, {COMMAND_QUIT, "quit"});
}
