#!/bin/sh
# Follows the README on a minimal Debian 12 that has only git and make: clones the last commit, runs
# `make play` and `make test`, then `make play` again without root or network.
# Needs root, a Debian host, and 2 GB under TMPDIR. Run it from the top of the checkout.
set -eu
SUITE=bookworm

fail() {
    echo "$1" >&2
    exit 1
}

[ "$(id -u)" = 0 ] || fail "This makes a chroot, which takes root: sudo make fresh"
# shellcheck disable=SC2016 # apt expands it
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
[ -n "$mirror" ] || fail "apt knows no Debian mirror. Run apt-get update, on a Debian host."

root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
trap 'exit 1' INT TERM
chmod 755 "$root"

# inside COMMAND [UNSHARE_OPTION...]. Its mounts and processes end with it.
inside() {
    command=$1
    shift
    echo "== $command"
    unshare --mount --pid --fork --kill-child --mount-proc --root "$root" --wd /madder "$@" \
        env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root sh -c "$command" </dev/null
}

echo "== debootstrap"
debootstrap --variant=minbase --include=git,make "$SUITE" "$root" "$mirror" >/dev/null
# The host's way to its mirror, but not its lists: set-up has to fetch those.
apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until \
    >"$root/etc/apt/apt.conf.d/99host"
find "$root/var/lib/apt/lists" -type f -delete
git clone --quiet --no-hardlinks . "$root/madder"

inside 'make play'
inside 'make test'
inside 'useradd --create-home player && chown -R player /madder'
inside 'runuser -u player -- make play' --net
echo "Passed on a minimal Debian $SUITE."
