#!/bin/sh
# Runs setup.sh on pretend machines. Its PATH holds only mocks, so it can install nothing for real.
. tests/scripts/expect.sh
export work
shell=$(command -v sh)
COMMANDS=$(awk '$1 ~ /^(play|test)$/ && $2 == "command" { print $3 }' scripts/setup.sh)

mock() {
    printf '#!%s\n%s\n' "$shell" "$2" >"$work/bin/$1"
    chmod +x "$work/bin/$1"
}

# machine USER_ID LACKING, where LACKING names pkg-config libraries and packages until an install.
# shellcheck disable=SC2016 # the mocks expand them
machine() {
    rm -rf "${work:?}/bin"
    mkdir "$work/bin"
    : >"$work/calls"
    echo "$2" >"$work/lacking"
    ln -s "$(command -v env)" "$work/bin/env"
    for command in $COMMANDS; do
        mock "$command" ''
    done
    has='read -r lacking <"$work/lacking"; for last; do :; done
         case " $lacking " in *" $last "*) exit 1 ;; esac'
    mock id "echo $1"
    mock pkg-config "$has"
    mock dpkg-query "$has; printf installed"
    mock apt-get 'echo "$DEBIAN_FRONTEND apt-get $*" >>"$work/calls"
                  case " $* " in *" ${refused:-nothing} "*) exit 100 ;; esac
                  case " $* " in *" install "*) echo >"$work/lacking" ;; esac'
}

setup() {
    PATH=$work/bin "$shell" scripts/setup.sh "$@"
}

expect_calls() {
    got=$(sed 's/ -qq -o [^ ]*//' "$work/calls")
    [ "$got" = "$(printf '%s\n' "$@")" ] || fail "the calls were: $got"
}

UPDATE='noninteractive apt-get update'
INSTALL='noninteractive apt-get install -y --no-install-recommends'
BY_HAND='apt-get update && apt-get install -y --no-install-recommends'

machine 1000 'cmocka lua5.4'
expect_status 'with nothing that the group needs missing, no root is needed' 0 setup play
expect_empty output
expect_empty calls

machine 0 'sdl2 fonts-play cmocka'
expect_status 'root updates the lists, then installs only what is missing' 0 setup play
expect_calls "$UPDATE" "$INSTALL libsdl2-dev fonts-play"
expect_status 'a second run does nothing' 0 setup play
expect_calls "$UPDATE" "$INSTALL libsdl2-dev fonts-play"

machine 1000 cmocka
# shellcheck disable=SC2016
mock sudo '[ "$1" = -n ] || { echo sudo >>"$work/calls" && exec "$@"; }'
expect_status 'a user goes through sudo' 0 setup play test
expect_calls sudo "$UPDATE" sudo "$INSTALL libcmocka-dev"

machine 1000 'epoxy libzip'
expect_status 'without sudo, the command is printed' 1 setup play
expect_text output "$BY_HAND libepoxy-dev libzip-dev"
# shellcheck disable=SC2016
mock sudo '[ "$1" = -n ] || echo "asked for a password" >>"$work/calls"; exit 1'
expect_status 'without a terminal, sudo may not prompt' 1 setup play
expect_text output "$BY_HAND libepoxy-dev libzip-dev"
expect_empty calls

machine 0 stb
export refused=install
expect_status 'a failed install fails' 1 setup play
expect_text output "$BY_HAND libstb-dev"
refused=update
expect_status 'a failed update does not stop the install' 0 setup play
unset refused

machine 0 ''
rm "$work/bin/ninja"
expect_status 'an install that did not help fails' 1 setup play
expect_text output 'still cannot be found'

machine 1000 fonts-play
rm "$work/bin/apt-get" "$work/bin/dpkg-query"
expect_status 'without apt, what pkg-config finds is enough' 0 setup play
echo 'sdl2 jansson' >"$work/lacking"
expect_status 'without apt, missing libraries are named' 1 setup play
expect_text output 'the library sdl2'
expect_text output 'the library jansson'
