#!/bin/sh
# Runs cmocka programs for `make check`, each with a log of its own so that they can run at once.
#
# usage: runner.sh run PROGRAM    writes PROGRAM.log, and shows it if anything failed
#        runner.sh sum LOG...     prints the totals, and fails unless all is well
set -eu

case $1 in
run)
    if CMOCKA_MESSAGE_OUTPUT=stdout "$2" >"$2.log" 2>&1 </dev/null; then
        echo "ok      $2"
    else
        echo "ended with status $?" >>"$2.log"
        cat "$2.log"
        echo "FAILED  $2"
    fi
    ;;
sum)
    shift
    # A crash or a leak fails a program without failing any one test, so it counts as one.
    awk '
        FNR == 1 { failed_here = 0; running = 0 }
        /\[ RUN      \]/ { running = 1 }
        /\[       OK \]/ && running { passed++; running = 0 }
        /\[  SKIPPED \]/ && running { skipped++; running = 0 }
        /\[  FAILED  \]/ && running { failed++; failed_here = 1; running = 0 }
        /ended with status [0-9]+$/ { print "failed: " FILENAME; failed += !failed_here }
        END {
            printf "%d passed, %d failed%s\n", passed, failed, skipped ? ", " skipped " skipped" : ""
            exit failed > 0 || passed == 0
        }' "$@" </dev/null
    ;;
esac
