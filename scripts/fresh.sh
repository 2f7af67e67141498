#!/bin/sh
# Usage: fresh.sh [STEP...]
# Does what a newcomer would, each step on a minimal Debian 12 of its own:
#   readme    with only git and make, clones the last commit and runs `make play` and `make test`,
#             then `make play` again without root or network
#   source    likewise `make install` and `make package`; then removes the checkout, and uses both
#             what was installed and FetchContent
#   packages  installs what `make package` makes here, and uses that
# Needs root, a Debian 12 host, and 3 GB under TMPDIR. Run it from the top of the checkout.
set -eu
SUITE=bookworm
STEPS='readme source packages'
APT='DEBIAN_FRONTEND=noninteractive apt-get -qq -y --no-install-recommends'

fail() {
    echo "$1" >&2
    exit 1
}

# inside COMMAND [UNSHARE_OPTION...]. Its mounts and processes end with it.
inside() {
    command=$1
    shift
    echo "== $command"
    unshare --mount --pid --fork --kill-child --mount-proc --root "$root" --wd / "$@" \
        env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME=/root sh -c "$command" \
        </dev/null
}

bootstrap() {
    # shellcheck disable=SC2016 # apt expands it
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
    [ -n "$mirror" ] || fail "apt knows no Debian mirror. Run apt-get update, on a Debian host."
    echo "== debootstrap"
    debootstrap --variant=minbase "$SUITE" "$1" "$mirror" >/dev/null
    apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until \
        >"$1/etc/apt/apt.conf.d/99host"
    echo force-unsafe-io >"$1/etc/dpkg/dpkg.cfg.d/scratch"
    mkdir "$1/checks"
    cp -R tests/install tests/scripts "$1/checks"
}

# Leaves the last commit in /madder, and apt without its lists: set-up has to fetch those.
clone() {
    inside "$APT update && $APT install git make >/dev/null"
    find "$root/var/lib/apt/lists" -type f -delete
    git init --quiet --bare --initial-branch=main "$root/madder.git"
    git push --quiet "$root/madder.git" HEAD:refs/heads/main
    inside 'git clone --quiet file:///madder.git /madder'
}

step_readme() {
    clone
    inside 'cd madder && make play'
    inside 'cd madder && make test'
    inside 'useradd --create-home player && chown -R player /madder'
    inside 'cd madder && runuser -u player -- make play' --net
}

step_source() {
    clone
    inside 'cd madder && make install && make package && rm -r /madder'
    inside 'sh /checks/install/use.sh game /usr/local/bin/madder' --net
    inside 'sh /checks/install/use.sh library /usr/local' --net
    inside 'sh /checks/install/use.sh fetch /usr/local file:///madder.git' --net
}

step_packages() {
    sh scripts/package.sh build
    lintian --allow-root --fail-on error,warning build/packages/*.deb
    cp -R build/packages "$root"
    inside "$APT update && $APT install /packages/madder_*.deb >/dev/null"
    inside 'useradd player && runuser -u player sh /checks/install/use.sh game /usr/games/madder' --net
    # That leaves what it depends on.
    inside 'dpkg --purge madder && mkdir "/opt/my games" && tar -C "/opt/my games" -xf /packages/*.gz'
    inside 'sh /checks/install/use.sh game /opt/my*/madder-*/bin/madder' --net
    needs=$(dpkg-deb --field build/packages/libmadder-dev_*.deb Recommends | tr , ' ')
    inside "$APT install /packages/*.deb $needs gcc pkgconf cmake ninja-build >/dev/null"
    inside 'sh /checks/install/use.sh library /usr' --net
}

# shellcheck disable=SC2086 # a word for each step
[ $# -gt 0 ] || set -- $STEPS
for step; do
    command -v "step_$step" >/dev/null || fail "Unknown step \"$step\". The steps are: $STEPS"
done
[ "$(id -u)" = 0 ] || fail "This makes a chroot, which takes root: sudo make fresh"
top=$(mktemp -d)
trap 'rm -rf --one-file-system "$top"' EXIT
trap 'exit 1' INT TERM
bootstrap "$top/pristine"
root=$top/root
for step; do
    cp -a "$top/pristine" "$root"
    "step_$step"
    rm -rf --one-file-system "$root"
done
echo "Passed on a minimal Debian $SUITE: $*"
