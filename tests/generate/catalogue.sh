#!/bin/sh
# Prints the levels and floors whose seeds are held fixed by catalogue-1.txt.
# If they change, GENERATOR_VERSION must rise, and the catalogue take its number.
set -eu

"$CRATECRAWL" generate --seed 0 --count 4 --difficulty easy
"$CRATECRAWL" generate --seed 4294967295 --count 2
"$CRATECRAWL" generate --seed 3 --difficulty easy --size 20x14 --crates 3
"$CRATECRAWL" generate --seed 1 --difficulty hard --size 10x10 --crates 4
for floor in 1 3 6 20; do
    "$CRATECRAWL" dungeon --seed $((floor * 1000)) --floor $floor --print
done
"$CRATECRAWL" generate --style warehouse --seed 0 --difficulty easy
"$CRATECRAWL" generate --style warehouse --seed 4294967295 --difficulty easy --size 16x16 --crates 15
"$CRATECRAWL" generate --style pattern --seed 0 --count 4 --difficulty easy
"$CRATECRAWL" generate --style pattern --seed 21 --size 9x9 --crates 6
"$CRATECRAWL" generate --style warehouse --seed 202
"$CRATECRAWL" generate --style pattern --seed 304 --difficulty hard
