#!/bin/sh
# Usage: package.sh BUILD_FOLDER [CMAKE_OPTION...]
# Makes a tarball and three Debian packages in BUILD_FOLDER/packages. It needs no root.
# Run it from the top of the checkout.
set -eu
umask 022
build=$1
shift
out=$build/packages
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Packages of one commit carry its date, so they are the same whenever they are made.
: "${SOURCE_DATE_EPOCH:=$(git log -1 --format=%ct 2>/dev/null || date +%s)}"
: "${DEBEMAIL:=$(git log -1 --format=%ae 2>/dev/null || echo root@localhost)}"
export SOURCE_DATE_EPOCH
maintainer="${DEBFULLNAME:-The Madder authors} <$DEBEMAIL>"

make_tarball() {
    name=madder-$version-linux-$(uname -m)
    DESTDIR='' cmake --install "$build" --prefix "$work/$name" --strip >/dev/null
    tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner "--mtime=@$SOURCE_DATE_EPOCH" \
        -czf "$out/$name.tar.gz" "$name"
}

# stage PACKAGE COMPONENT. dpkg-shlibdeps expects each tree to be in debian/.
stage() {
    root=$work/debian/$1
    DESTDIR=$root cmake --install "$build" --prefix /usr --component "$2" --strip >/dev/null
    mkdir -p "$root/DEBIAN" "$root/usr/share/doc/$1"
    cp LICENSE "$root/usr/share/doc/$1/copyright"
    printf '%s\n' "madder ($version) stable; urgency=medium" '' "  * Version $version." '' \
        " -- $maintainer  $(date -u -R -d "@$SOURCE_DATE_EPOCH")" |
        gzip -9n >"$root/usr/share/doc/$1/changelog.gz"
}

# The packages of the libraries that a file is linked with, at the versions that it needs.
linked_by() {
    strip --remove-section=.comment "$1"
    (cd "$work" && dpkg-shlibdeps -O "$1") | sed 's/^shlibs:Depends=//'
}

# The packages that hold what libmadder.a must be linked with.
headers_for() {
    sed -n 's/^Libs.private://p' "$1" | tr ' ' '\n' | sed -n 's/^-l//p' | while read -r library; do
        dpkg-query -S "*/$multiarch/lib$library.a" "*/$multiarch/lib$library.so" 2>/dev/null || true
    done | cut -d : -f 1 | sort -u | paste -s -d ,
}

# seal PACKAGE, with the rest of its control file as input.
seal() {
    {
        printf '%s\n' "Package: $1" 'Source: madder' "Version: $version" \
            "Architecture: $(dpkg --print-architecture)" "Maintainer: $maintainer" \
            "Installed-Size: $(du -s -k --apparent-size "$root/usr" | cut -f 1)" \
            'Priority: optional'
        cat
    } >"$root/DEBIAN/control"
    (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    dpkg-deb --root-owner-group --build "$root" "$out" >/dev/null
}

make_game_deb() {
    stage madder game
    rm "$root/usr/share/doc/madder/LICENSE"
    # Where Debian keeps these.
    mv "$root/usr/bin" "$root/usr/games"
    mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
    gzip -9n "$root/usr/share/man/man6/madder.6"
    linked=$(linked_by "$root/usr/games/madder")
    seal madder <<END
Section: games
Depends: $linked, libgl1, libegl1, libgl1-mesa-dri, fonts-play, fonts-dejavu-core
Recommends: fonts-droid-fallback, fonts-symbola
Suggests: ffmpeg
Description: top-down horde shooter
 Hold out against thousands of creatures, alone or with up to three friends,
 in Survival, a campaign and other modes. Runs are recorded as replays that
 anyone can verify, and the whole game is a mod that you can change in Lua.
END
}

make_library_deb() {
    stage libmadder0 library
    echo "libmadder 0 libmadder0 (>= $version)" >"$root/DEBIAN/shlibs"
    echo 'activate-noawait ldconfig' >"$root/DEBIAN/triggers"
    linked=$(linked_by "$root/usr/lib/$multiarch/libmadder.so.$version")
    seal libmadder0 <<END
Section: libs
Multi-Arch: same
Depends: $linked
Recommends: madder
Description: simulation of the game Madder, as a library
 It loads mods, steps a run from its inputs, and records and verifies replays,
 with the same result on every machine. The base mod is in the package madder.
END
}

make_development_deb() {
    stage libmadder-dev development
    seal libmadder-dev <<END
Section: libdevel
Multi-Arch: same
Depends: libmadder0 (= $version)
Recommends: $(headers_for "$root/usr/lib/$multiarch/pkgconfig/madder.pc")
Description: simulation of the game Madder, as a library (development files)
 The header, the static library, and the files for pkg-config and CMake, for
 programs in C or C++ that play Madder without a window.
END
}

sh scripts/build.sh "$build" "$@"
version=$("$build/madder" --version | cut -d ' ' -f 2)
rm -rf "$out"
mkdir -p "$out" "$work/debian"
make_tarball

if command -v dpkg-shlibdeps >/dev/null; then
    multiarch=$(dpkg-architecture -q DEB_HOST_MULTIARCH)
    sh scripts/build.sh "$build" "$@" "-DCMAKE_INSTALL_LIBDIR=lib/$multiarch"
    : >"$work/debian/control"
    make_game_deb
    make_library_deb
    make_development_deb
fi
ls "$out"/*
