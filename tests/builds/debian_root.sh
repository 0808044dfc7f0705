#!/bin/sh
# Makes a fresh Debian root that has only make and sudo, unpacks the tarball there, and runs a
# command in it as a user who is not root. The time zone, locale and umask are unusual on purpose.
# Needs debootstrap, the network, and to be root.
#
# usage: debian_root.sh SUITE TARBALL COMMAND
set -eu

suite=$1 tarball=$2 command=$3
PATH=$PATH:/usr/sbin:/sbin
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
trap 'exit 1' HUP INT TERM

chmod 755 "$root"
log=$(debootstrap --variant=minbase --include=make,sudo "$suite" "$root" 2>&1) ||
    { echo "$log" && exit 1; }
echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/throwaway"
cp /etc/hosts "$root/etc/hosts"
chroot "$root" useradd --create-home packager
echo 'packager ALL=(ALL) NOPASSWD: ALL' >"$root/etc/sudoers.d/packager"
chroot --userspec=packager:packager "$root" tar -xz -C /home/packager --strip-components=1 <"$tarball"

# The mounts belong to a namespace of their own, so they end with the command.
# shellcheck disable=SC2016 # the inner shell expands them
unshare --mount sh -ec '
    mount --rbind /dev "$1/dev"
    mount --rbind /proc "$1/proc"
    exec chroot --userspec=packager:packager "$1" env -i PATH=/usr/bin:/bin TZ=LINT-14 \
        LC_ALL=POSIX sh -ec "cd /home/packager; umask 077; $2"' sh "$root" "$command"
