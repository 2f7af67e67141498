#!/bin/sh
# Usage: completion.sh PREFIX
# Presses Tab in each shell, with the completion that is installed there.
. tests/scripts/expect.sh
share=$1/share
export PATH="$1/bin:$PATH" HOME="$work"
cd "$work"
: >run.mdr

in_bash() {
    # shellcheck disable=SC2016 # bash expands them
    bash -c '. "$0"
        compopt() { compgen -f -- "$word"; }
        read -r -a COMP_WORDS <<<"$1"
        [[ $1 == *" " ]] && COMP_WORDS+=("")
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _madder madder "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        printf "%s\n" "${COMPREPLY[@]}"' "$share/bash-completion/completions/madder" "$1"
}

in_fish() {
    # shellcheck disable=SC2016 # fish expands them
    fish --no-config -c 'source $argv[1]; complete -C $argv[2]' \
        "$share/fish/vendor_completions.d/madder.fish" "$1"
}

# zsh completes only on a terminal. A function stands in for the program, and prints the line.
in_zsh() {
    cat >.zshrc <<END
fpath=('$share/zsh/site-functions' \$fpath)
autoload -U compinit && compinit -u
madder() { print -l -- "\$@" >line; exit; }
PS1=ready
END
    : >line
    # shellcheck disable=SC2016 # zsh expands them
    timeout 120 zsh -f -c 'zmodload zsh/zpty; zpty shell zsh -d -i
        zpty -r shell text "*ready*"; zpty -w shell "$0$(printf "\t")"
        while zpty -r shell text; do :; done' "$1"
    cat line
}

# offers LINE WORD
offers() {
    for shell in bash fish zsh; do
        expect_status "$shell: $1" 0 "in_$shell" "$1"
        expect_text output "$2"
    done
}

offers 'madder si' sim
offers 'madder mod du' dump
offers 'madder --inv' --invulnerable
offers 'madder sim --seed 1 --ker' --kernels
offers 'madder sim --bot i' idle
offers 'madder sim --record ru' run.mdr
offers 'madder replay verify ru' run.mdr
