#!/bin/sh
# Checks that two builds make the same levels and floors from the same seeds.
#
# usage: same_seeds.sh PROGRAM PROGRAM
set -eu

sample() {
    for seed in 0 7 2147483648 4294967295; do
        for difficulty in easy medium hard; do
            "$1" generate --seed $seed --count 2 --difficulty $difficulty
        done
        for floor in 1 2 5 9; do
            "$1" dungeon --seed $seed --floor $floor --print
        done
    done
    for style in room warehouse pattern; do
        "$1" generate --seed 7 --style $style --difficulty expert
    done
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
sample "$(realpath "$1")" >"$work/first"
sample "$(realpath "$2")" >"$work/second"
diff "$work/first" "$work/second"
echo "both builds gave the same $(wc -l <"$work/first") lines"
