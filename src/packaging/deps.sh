#!/bin/sh
# Installs whichever of a compiler, pkg-config and the given libraries are missing, and no more.
#
# usage: deps.sh MODULE...    pkg-config names; CC and PKG_CONFIG say which tools to look for
set -eu

: "${CC:=cc}" "${PKG_CONFIG:=pkg-config}"

# What provides each need. A comma joins packages, and "-" means that there is none.
table='
need        apt-get         dnf                 pacman      apk             brew
compiler    gcc,libc6-dev   gcc,glibc-devel     gcc         gcc,musl-dev    -
pkg-config  pkg-config      pkgconf-pkg-config  pkgconf     pkgconf         pkgconf
ncursesw    libncurses-dev  ncurses-devel       ncurses     ncurses-dev     ncurses
termkey     libtermkey-dev  libtermkey-devel    libtermkey  libtermkey-dev  libtermkey
expat       libexpat1-dev   expat-devel         expat       expat-dev       expat
zlib        zlib1g-dev      zlib-devel          zlib        zlib-dev        zlib
libarchive  libarchive-dev  libarchive-devel    libarchive  libarchive-dev  libarchive
jansson     libjansson-dev  jansson-devel       jansson     jansson-dev     jansson
inih        libinih-dev     inih-devel          libinih     inih-dev        inih
cmocka      libcmocka-dev   libcmocka-devel     cmocka      cmocka-dev      cmocka
vterm       libvterm-dev    libvterm-devel      libvterm    libvterm-dev    libvterm
'

fail() {
    echo "make deps: $*" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

satisfied() {
    case $1 in
    compiler) echo '#include <stdio.h>' | $CC -E - ;;
    pkg-config) $PKG_CONFIG --version ;;
    *) $PKG_CONFIG --exists "$1" ;;
    esac >/dev/null 2>&1
}

missing() {
    for need; do
        satisfied "$need" || printf '%s ' "$need"
    done
}

packages_for() {
    echo "$table" | awk -v manager="$manager" -v needs=" $*" '
        $1 == "need" { for (i = 2; i <= NF; i++) if ($i == manager) column = i }
        NF && index(needs, " " $1 " ") && $column != "-" { print $column }' | tr , " "
}

as_root() {
    echo "$*"
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    elif have doas; then
        doas "$@"
    else
        fail "there is no sudo here: run the command above as root, then try again"
    fi
}

install_packages() {
    case $manager in
    apt-get)
        # One unreachable source fails the update, though ours may be served by another.
        as_root sh -c "apt-get update; DEBIAN_FRONTEND=noninteractive \
apt-get install -y --no-install-recommends $*"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    apk) as_root apk add "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# Installs what is missing of these needs, and checks that it helped.
provide() {
    needs=$(missing "$@")
    [ -n "$needs" ] || return 0
    for manager in apt-get dnf pacman apk brew none; do
        if have "$manager"; then break; fi
    done
    [ "$manager" != none ] || fail "no known package manager; please install: $needs"
    # shellcheck disable=SC2046 # one word a package
    install_packages $(packages_for "$needs")
    needs=$(missing "$@")
    [ -z "$needs" ] || fail "still missing: $needs"
}

# Only pkg-config can tell which libraries are there already.
provide compiler pkg-config
provide "$@"
