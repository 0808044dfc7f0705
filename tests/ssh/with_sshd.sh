#!/bin/sh
# Runs a program while OpenSSH's sshd listens on a loopback port. The keys are made for the run,
# and nothing of the user's or the system's SSH settings is read.
#
# usage: with_sshd.sh PROGRAM [private|public]
#
# PROGRAM gets a client configuration, in which the host "game" comes with a key that sshd knows and
# the host "keyless" with none. With private or public, sshd follows that block of
# cratecrawl-host(8). PROGRAM then gets the word too, and the host's folder is host/ beside the
# client configuration.
set -eu

PATH=$PATH:/usr/sbin:/usr/local/sbin
sshd=$(command -v sshd) || { echo "$0: sshd is not installed" >&2 && exit 1; }
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

ssh-keygen -q -t ed25519 -N '' -f "$work/host_key"
ssh-keygen -q -t ed25519 -N '' -f "$work/user_key"
echo "game $(cat "$work/host_key.pub")" >"$work/known_hosts"
cat >"$work/sshd_config" <<END
ListenAddress 127.0.0.1
HostKey $work/host_key
PidFile $work/pid
AllowUsers $(id -un)
StrictModes no
AcceptEnv LANG LC_* XDG_*
Subsystem sftp internal-sftp
END

# Only the accounts and the paths are changed. An sshd that is not root cannot become nobody.
manual_block() {
    user=$(id -un) helper=nobody
    [ "$(id -u)" -eq 0 ] || helper=$user
    sed -n "/^\.Ss A $1 host/,/^\.Ed/p" man/cratecrawl-host.8 | sed -n '/^Match /,$p' |
        sed -e '$d' -e "s|User play|User $user|" -e "s|User nobody|User $helper|" \
            -e "s|/etc/ssh/cratecrawl_keys|$work/user_key.pub|" \
            -e "s|/etc/ssh/cratecrawl_banner|$work/banner|" \
            -e "s|/usr/local/bin/cratecrawl|'$CRATECRAWL'|" \
            -e "s|/var/lib/cratecrawl|'$work/host'|" | grep .
}

if [ $# -gt 1 ]; then
    sed -n '/^This is cratecrawl/,/^\.Ed/p' man/cratecrawl-host.8 | sed '$d' >"$work/banner"
    manual_block "$2"
else
    printf '%s\n' 'AuthenticationMethods publickey' "AuthorizedKeysFile $work/user_key.pub" \
        'DisableForwarding yes' 'PermitUserRC no'
fi >>"$work/sshd_config"

# Run by root, sshd insists on this folder, which only its service would have made.
[ "$(id -u)" -ne 0 ] || mkdir -p /run/sshd

# sshd writes its PidFile once it is listening, and ends if the port is taken.
listen() {
    "$sshd" -D -f "$work/sshd_config" -E "$work/log" -p "$1" &
    server=$!
    while [ ! -s "$work/pid" ]; do
        kill -0 "$server" 2>/dev/null || { server= && return 1; }
        sleep 0.05
    done
}

for port in $(seq 22220 22239); do
    if listen "$port"; then break; fi
done
[ -n "$server" ] || { cat "$work/log" && exit 1; }

cat >"$work/ssh_config" <<END
Host game
    IdentityFile $work/user_key
Host game keyless
    HostName 127.0.0.1
    Port $port
    HostKeyAlias game
    GlobalKnownHostsFile /dev/null
    UserKnownHostsFile $work/known_hosts
    StrictHostKeyChecking yes
    IdentityFile none
    IdentitiesOnly yes
    IdentityAgent none
    BatchMode yes
END
"$1" "$work/ssh_config" ${2:+"$2"} || { cat "$work/log" && exit 1; }
