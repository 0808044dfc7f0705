#!/bin/sh
# Does what a Debian packager would with the tarball: builds it unpatched, as an unprivileged user
# with no HOME, lints the package, installs it, plays, and removes it. dpkg works on a scratch root,
# so the system is left alone. Running the tests as such a user is left to check-debian-13.
#
# usage: deb.sh TARBALL VERSION PLAYER    PLAYER is a test program that plays $CRATECRAWL
set -eu

tarball=$1 version=$2 player=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
source=$work/cratecrawl-$version
root=$work/root
PATH=/usr/sbin:/usr/bin:/sbin:/bin

unprivileged() {
    if [ "$(id -u)" -eq 0 ]; then
        set -- setpriv --reuid=nobody --regid=nogroup --clear-groups "$@"
    fi
    env -i PATH="$PATH" LC_ALL=C.UTF-8 "$@"
}

scratch_dpkg() {
    dpkg --root="$root" --log=/dev/null --force-not-root --force-depends "$@" 2>"$work/dpkg.log" ||
        { cat "$work/dpkg.log" && false; }
}

cp "$tarball" "$work/cratecrawl_$version.orig.tar.gz"
tar -xzf "$tarball" -C "$work"
cp -R "$source/tests/packaging/debian" "$source/debian"
cp "$source/COPYING" "$source/debian/copyright"
cat >"$source/debian/changelog" <<END
cratecrawl ($version-1) unstable; urgency=medium

  * Trial package.

 -- $(sed -n 's/^Maintainer: //p' "$source/debian/control")  $(date -R)
END
[ "$(id -u)" -ne 0 ] || chown -R nobody:nogroup "$work"

(
    cd "$source"
    unprivileged env DEB_BUILD_OPTIONS=nocheck dpkg-buildpackage --no-sign >../build.log 2>&1 ||
        { cat ../build.log && false; }
    cd ..
    unprivileged lintian --fail-on error --display-info ./*.changes
)
rm -rf "$source"

package=$(echo "$work"/cratecrawl_*.deb)
apt-get install --simulate "$package" >/dev/null # its dependencies can be met
mkdir -p "$root/var/lib/dpkg"
scratch_dpkg --install "$package"
CRATECRAWL=$root/usr/games/cratecrawl "$player"
scratch_dpkg --purge cratecrawl
[ ! -e "$root/usr" ] || { echo 'purging the package left files behind' && false; }
