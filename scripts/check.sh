#!/bin/sh
# Usage: check.sh [STEP...]
# Runs those steps of `make check`, or all of them but `soak`. Run it from the top of the checkout.
set -eu
STEPS='format layers shell warnings tidy sanitize determinism'
WORK=build/check
cores=$(getconf _NPROCESSORS_ONLN)

# build NAME COMPILER LEVEL [CMAKE_OPTION...]. Assertions stay on, and warnings are errors.
build() {
    folder=$WORK/$1 compiler=$2 level=$3
    shift 3
    sh scripts/build.sh "$folder" -DCMAKE_BUILD_TYPE=None "-DCMAKE_C_COMPILER=$compiler" \
        "-DCMAKE_C_FLAGS=$level" -DMADDER_WERROR=ON "$@"
}

build_everything_with() {
    build "$1-O2" "$1" -O2 -DMADDER_TESTS=ON -DMADDER_PEER=ON
}

build_sanitized() {
    build sanitize gcc '-O1 -g' -DMADDER_TESTS=ON -DMADDER_SANITIZE=ON
}

# compare_builds SIZE
compare_builds() {
    build_everything_with gcc
    build_everything_with clang
    build gcc-O0 gcc -O0 -DMADDER_ENGINE_ONLY=ON
    build clang-O0 clang -O0 -DMADDER_ENGINE_ONLY=ON
    build aarch64 aarch64-linux-gnu-gcc -O2 -DMADDER_ENGINE_ONLY=ON -DCMAKE_SYSTEM_NAME=Linux \
        -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_EXE_LINKER_FLAGS=-static
    sh tests/determinism/compare.sh "$1" "$WORK/gcc-O2" "$WORK/clang-O2" "$WORK/gcc-O0" \
        "$WORK/clang-O0" --under qemu-aarch64 "$WORK/aarch64"
}

step_format() {
    find src tests bench -name '*.[ch]' -exec clang-format --dry-run --Werror {} +
}

step_layers() {
    sh scripts/layers.sh src
}

step_shell() {
    find scripts bench tests -name '*.sh' -exec shellcheck .ci/run {} +
}

step_warnings() {
    build_everything_with gcc
    build_everything_with clang
}

step_tidy() {
    build_everything_with clang
    # Without carets, clang does not count aloud the warnings that it hid in system headers.
    find src tests bench -name '*.c' -print0 |
        xargs -0 -n 4 -P "$cores" clang-tidy --quiet -p "$WORK/clang-O2" \
            --extra-arg=-fno-caret-diagnostics
}

step_sanitize() {
    build_sanitized
    sh scripts/test.sh "$WORK/sanitize" --label-exclude slow
}

step_determinism() {
    compare_builds slice
}

step_soak() {
    build_sanitized
    # The seeded sweeps of tests/sim run at their full size, which takes minutes.
    MADDER_SOAK=1 sh scripts/test.sh "$WORK/sanitize" --timeout 3600
    sh tests/determinism/soak.sh "$WORK/sanitize"
    compare_builds full
}

# shellcheck disable=SC2086 # a word for each step
[ $# -gt 0 ] || set -- $STEPS
for step; do
    if ! command -v "step_$step" >/dev/null; then
        echo "Unknown step \"$step\". The steps are: $STEPS" >&2
        exit 2
    fi
    echo "== $step"
    "step_$step"
done
echo "Passed: $*"
