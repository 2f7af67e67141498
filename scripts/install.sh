#!/bin/sh
# Usage: install.sh install|uninstall BUILD_FOLDER PREFIX
# Puts what was built under $DESTDIR/PREFIX, or takes it away. The user's own files are left alone.
set -eu
action=$1 build=$2 prefix=$3

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

case $prefix in
/*) ;;
*) fail "PREFIX is \"$prefix\". Give a whole path, as in: make $action PREFIX=\$HOME/.local" ;;
esac
target=${DESTDIR:-}$prefix
nearest=$target
while [ ! -e "$nearest" ]; do nearest=$(dirname "$nearest"); done
[ -w "$nearest" ] ||
    fail "Cannot write to $nearest. Use sudo, or: make $action PREFIX=\$HOME/.local"
umask 022

install() {
    cmake --install "$build" --prefix "$prefix" --strip >/dev/null
    echo "Installed $target/bin/madder"
}

# What to remove is learnt by installing elsewhere, so no record has to outlive `make clean`.
uninstall() {
    stage=$(mktemp -d)
    trap 'rm -rf "$stage"' EXIT
    DESTDIR='' cmake --install "$build" --prefix "$stage" >/dev/null
    (cd "$stage" && find . -depth) | while IFS= read -r path; do
        if [ ! -d "$stage/$path" ]; then
            rm -f "$target/$path"
        else
            # Only our own folders, and only if nothing else has been put in them.
            case $path in */madder | */madder/*) rmdir "$target/$path" 2>/dev/null || true ;; esac
        fi
    done
    echo "Removed Madder from $target"
}

# The loader and the desktop keep indexes of the usual places. A package manager does this itself.
refresh_indexes() {
    case $target in /usr | /usr/local) ldconfig ;; "${HOME:-}/.local") ;; *) return ;; esac
    update-mime-database "$target/share/mime"
    update-desktop-database "$target/share/applications"
}

case $action in
install) install ;;
uninstall) uninstall ;;
*) fail "Unknown action \"$action\". Use install or uninstall." ;;
esac
refresh_indexes >/dev/null 2>&1 || true
