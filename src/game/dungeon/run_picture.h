/* A run's floor as plain text, one character a square. */
#ifndef GAME_DUNGEON_RUN_PICTURE_H
#define GAME_DUNGEON_RUN_PICTURE_H

#include "game/dungeon/dungeon_run.h"

/* Appends rows that each end in a newline: the floor with all that is on it. */
void run_picture(Text *rows, const DungeonRun *run);

/* Appends a line that says what its characters are. */
void run_picture_legend(Text *line, const DungeonRun *run);

/* Appends rows of nothing but '#' for rock and '.' for floor. */
void run_picture_terrain(Text *rows, const DungeonRun *run);

#endif
