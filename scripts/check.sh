#!/bin/sh
# Usage: check.sh [STEP...]
# Runs those steps of `make check`, or all of them but `analyse`, `future` and `soak`.
# Run it from the top of the checkout.
set -eu
STEPS='format layers shell warnings tidy sanitize fuzz determinism install'
WORK=build/check
cores=$(getconf _NPROCESSORS_ONLN)

# build NAME COMPILER LEVEL [CMAKE_OPTION...]. Assertions stay on, and warnings are errors.
build() {
    folder=$WORK/$1 compiler=$2 level=$3
    shift 3
    sh scripts/build.sh "$folder" -DCMAKE_BUILD_TYPE=None "-DCMAKE_C_COMPILER=$compiler" \
        "-DCMAKE_C_FLAGS=$level" -DMADDER_WERROR=ON "$@"
}

# What `make test` builds, which costs nothing after it.
build_as_shipped() {
    sh scripts/build.sh build -DMADDER_TESTS=ON
}

# Clang's warnings do not depend on optimisation, as gcc's do.
build_with_clang() {
    build clang clang -O0 -DMADDER_TESTS=ON -DMADDER_BENCH=ON
}

build_sanitized() {
    build sanitize gcc '-O1 -g1' -DMADDER_TESTS=ON -DMADDER_BENCH=ON -DMADDER_SANITIZE=ON
}

# fuzz SECONDS, for each target.
fuzz() {
    build fuzz clang '-O1 -gline-tables-only' -DMADDER_TESTS=ON -DMADDER_SANITIZE=ON -DMADDER_FUZZ=ON
    sh tests/fuzz/run.sh "$WORK/fuzz" "${FUZZ_SECONDS:-$1}"
}

# compare_builds SIZE
compare_builds() {
    build_as_shipped
    for name in gcc-O2 clang-O2 gcc-O0 clang-O0; do
        build "$name" "${name%-*}" "-${name#*-}" -DMADDER_ENGINE_ONLY=ON
    done
    build aarch64 aarch64-linux-gnu-gcc -O2 -DMADDER_ENGINE_ONLY=ON -DCMAKE_SYSTEM_NAME=Linux \
        -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_EXE_LINKER_FLAGS=-static
    sh tests/determinism/compare.sh "$1" build "$WORK/gcc-O2" "$WORK/clang-O2" \
        --slow "$WORK/gcc-O0" "$WORK/clang-O0" --under qemu-aarch64 "$WORK/aarch64"

    build wasm32 clang -O1 -DMADDER_ENGINE_ONLY=ON -DCMAKE_SYSTEM_NAME=Generic \
        -DCMAKE_C_COMPILER_TARGET=wasm32-wasi -DCMAKE_EXE_LINKER_FLAGS=-Wl,-z,stack-size=8388608
    echo "The corpus of replays"
    sh tests/determinism/corpus.sh build "$WORK/gcc-O2" "$WORK/clang-O2" \
        --under qemu-aarch64 "$WORK/aarch64" --under node "$WORK/wasm32"
}

# tidy NODES, which is how many states of each function the static analyser may explore.
tidy() {
    build_with_clang
    # Without carets, clang does not count aloud the warnings that it hid in system headers.
    find include src tests bench examples -name '*.c' -print0 |
        xargs -0 -n 4 -P "$cores" clang-tidy --quiet -p "$WORK/clang" \
            --extra-arg=-fno-caret-diagnostics --extra-arg=-Xclang --extra-arg=-analyzer-config \
            --extra-arg=-Xclang "--extra-arg=max-nodes=$1"
}

step_format() {
    find include src tests bench examples -name '*.[ch]' -exec clang-format --dry-run --Werror {} +
}

step_layers() {
    sh scripts/layers.sh src
}

step_shell() {
    find scripts bench tests -name '*.sh' -exec shellcheck .ci/run {} +
}

step_warnings() {
    # Under CI, the shipped build has warnings as errors already.
    if [ -n "${CI:-}" ]; then
        build_as_shipped
    else
        build gcc gcc '-O2 -DNDEBUG' -DMADDER_TESTS=ON
    fi
    build_sanitized
    build_with_clang
}

step_tidy() {
    tidy 30000
}

# Clang's own limit. It takes about four times as long.
step_analyse() {
    tidy 225000
}

step_sanitize() {
    build_sanitized
    sh scripts/test.sh "$WORK/sanitize" --label-exclude slow
}

step_fuzz() {
    fuzz 8
}

step_determinism() {
    compare_builds slice
}

# The corpus, played by an engine that has gained unused fields.
step_future() {
    build_as_shipped
    sh tests/determinism/future.sh "$WORK/future"
    (cd "$WORK/future" && sh "$OLDPWD/scripts/build.sh" later -DMADDER_ENGINE_ONLY=ON \
        -DCMAKE_BUILD_TYPE=None)
    sh tests/determinism/corpus.sh build "$WORK/future/later"
}

step_install() {
    build_as_shipped
    sh tests/install/quick.sh build
}

step_soak() {
    build_sanitized
    MADDER_SOAK=1 sh scripts/test.sh "$WORK/sanitize" --label-exclude huge
    build_as_shipped
    MADDER_SOAK=1 sh scripts/test.sh build --label-regex huge
    sh tests/determinism/soak.sh "$WORK/sanitize"
    compare_builds full
    step_future
    fuzz 60
}

# shellcheck disable=SC2086 # a word for each step
[ $# -gt 0 ] || set -- $STEPS
for step; do
    if ! command -v "step_$step" >/dev/null; then
        echo "Unknown step \"$step\". The steps are: $STEPS analyse future soak" >&2
        exit 2
    fi
    echo "== $step"
    "step_$step"
done
echo "Passed: $*"
