#!/bin/sh
# Holds the source to the shape that src/README describes. Prints each breach.
set -eu

# Every folder of src/, lowest first. A file may include headers from its own folder and from those
# listed before it. The screens of tui/ share a line, so none of them may include another.
layers='
base
rules
formats/model
formats/bytes
formats/text
formats
solver/support
solver/board
solver/deadlock
solver/search
solver/fess
solver/solution
solver/team
solver/rejoin
solver/optimizer/support
solver/optimizer/exact solver/optimizer/vicinity
solver/optimizer
solver
generate
generate/styles generate/nests
store/disk
store/records store/runs
store/packs
store/editing
game/words
game/scene
game/session
game/run
game/dungeon game/nests
game/library
game/puzzle
game/editor
game
grammar
link
settings
tui/term
tui/art
tui/common
tui/browser tui/puzzle tui/dungeon tui/nests tui/editor
tui
lines
host
cli/options
cli/batch
cli/commands
cli/host
cli
'

sources() {
    find src -name '*.[ch]' | sort
}

# Prints "FILE HEADER" for each include of one of our own headers, both relative to src/.
includes() {
    sources | xargs grep '^#include "' | sed 's|^src/\(.*\):#include "\(.*\)".*|\1 \2|'
}

upward_includes() {
    includes | LAYERS=$layers awk '
        function folder(path) { sub("/[^/]*$", "", path); return path }
        BEGIN {
            for (line = split(ENVIRON["LAYERS"], lines, "\n"); line > 0; line--)
                for (word = split(lines[line], words, " "); word > 0; word--)
                    rank[words[word]] = line
        }
        { from = folder($1); to = folder($2) }
        !(from in rank) { print "src/" $1 ": not in any layer"; next }
        from != to && !(to in rank && rank[to] < rank[from]) {
            print "src/" $1 ": includes " $2 ", which is not in a layer below it"
        }'
}

# A module is a .c file and its header. tsort names the members of each cycle.
include_cycles() {
    includes | sed 's/\.[ch] / /; s/\.h$//' | { tsort >/dev/null || true; } 2>&1
}

# confined PATTERN PLACES WHY: the pattern occurs only in lines that match PLACES, path first.
confined() {
    sources | xargs grep -En "$1" | grep -Ev "^src/($2)" | sed "s|\$|: $3|"
}

repeated_type_names() {
    sources | xargs sed -nE 's/^(\}|typedef (enum|struct) \{.*\}) ([A-Z][A-Za-z0-9]*);.*/\3/p
                             s/^typedef (u?int[0-9]+_t |const char \*)([A-Z][A-Za-z0-9]*);.*/\2/p
                             s/^struct ([A-Z][A-Za-z0-9]*) \{.*/\1/p' |
        sort | uniq -d | sed 's/$/: more than one type has this name/'
}

breaches=$(
    upward_includes
    include_cycles
    repeated_type_names
    confined '#include <(n?curses|term)\.h>' 'tui/term/(canvas|terminfo)\.c' \
        'curses stays in these two modules'
    confined '#include <termkey\.h>' 'tui/term/input\.c' 'termkey stays behind one module'
    confined '#include "solver/' 'solver/|.*"solver/(solver|optimizer)\.h"' \
        'the solver shows only solver.h and optimizer.h'
    confined '#include "(solver|game/(puzzle|dungeon|nests|editor|run|session))/|(^|[^_a-z])solver_' \
        '([^tlg]|link/|game/|generate/)|.*"game/session/(session|outcome)\.h"' \
        'a front end knows of a game only through session.h and its Scene'
    confined '(^|[^_[:alnum:]])((v?printf|puts|putchar|perror)\(|std(out|err)[,)])' \
        'cli/|tui/|lines/|base/memory\.c' 'only cli/ and the front ends print'
)
[ -z "$breaches" ] || {
    echo "$breaches"
    exit 1
}
