#!/bin/sh
# Unpacks the tarball in two folders, builds in each under different conditions, and compares what
# they install and the tarballs they make. Then runs the installed game with the source gone.
#
# usage: reproducible.sh TARBALL
set -eu

tarball=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# build FOLDER UMASK ZONE LOCALE
build() (
    umask "$2"
    export TZ="$3" LC_ALL="$4"
    mkdir "$work/$1"
    tar -xzf "$tarball" -C "$work/$1" --strip-components=1 --no-same-permissions --touch
    ${MAKE:-make} -C "$work/$1" install dist DESTDIR="$work/$1 root" PREFIX=/usr
    cmp "$tarball" "$work/$1"/build/*.tar.gz
)

modes() (
    cd "$1" && find . -printf '%m %p\n' | sort
)

build one 022 UTC0 C
build 'quite another' 077 JST-9 C.UTF-8
diff -r "$work/one root" "$work/quite another root"
[ "$(modes "$work/one root")" = "$(modes "$work/quite another root")" ]

${MAKE:-make} -C "$work/one" uninstall DESTDIR="$work/quite another root" PREFIX=/usr
[ -z "$(find "$work/quite another root" -type f)" ]

rm -rf "$work/one" "$work/quite another"
(cd / && "$work/one root/usr/bin/cratecrawl" verify first-steps >/dev/null)
echo 'two builds and three tarballs are identical'
