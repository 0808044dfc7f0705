#!/bin/sh
# Holds the source to the shape that src/README describes. Prints each breach.
set -eu

layers='base rules formats solver generate store game tui cli'

upward_includes() {
    allowed=
    for layer in $layers; do
        allowed="$allowed${allowed:+|}$layer"
        grep -rn '#include "' "src/$layer" | grep -Ev "#include \"($allowed)/[a-z0-9_]+\.h\"" |
            sed "s|\$|: $layer/ may use only itself and the layers before it|"
    done
}

unknown_folders() {
    for file in src/*/*.[ch]; do
        case " $layers " in
        *" $(basename "$(dirname "$file")") "*) ;;
        *) echo "$file: not in any layer" ;;
        esac
    done
}

# confined PATTERN PLACES WHY: the pattern occurs only in files whose paths match PLACES.
confined() {
    grep -En "$1" src/*/*.[ch] | grep -Ev "^src/($2)" | sed "s|\$|: $3|"
}

breaches=$(
    upward_includes
    unknown_folders
    confined '#include <(n?curses|term)\.h>' 'tui/canvas\.c' 'curses stays behind one module'
    confined '#include <termkey\.h>' 'tui/input\.c' 'termkey stays behind one module'
    confined '#include "solver/' 'solver/|.*"solver/solver\.h"' 'the solver has one public header'
    confined '(^|[^_[:alnum:]])((v?printf|puts|putchar|perror)\(|std(out|err)[,)])' \
        'cli/|tui/|base/memory\.c' 'only cli/ and tui/ print'
)
[ -z "$breaches" ] || {
    echo "$breaches"
    exit 1
}
