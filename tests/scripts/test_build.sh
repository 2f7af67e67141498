#!/bin/sh
# Runs build.sh on a tiny project whose folder has an awkward name, and then moves.
. tests/scripts/expect.sh
script=$(pwd)/scripts/build.sh
mkdir "$work/моя игра"
cd "$work/моя игра" || exit
cat >CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.20)
project(tiny LANGUAGES NONE)
add_custom_target(say ALL echo "tests ${MADDER_TESTS}, errors ${MADDER_WERROR}" VERBATIM)
END

unset CI
expect_status 'options reach CMake' 0 sh "$script" build -DMADDER_TESTS=ON
expect_text output 'tests ON, errors OFF'
expect_status 'they do not outlive their build' 0 sh "$script" build
expect_text output 'tests OFF, errors OFF'
expect_status 'warnings are errors in CI' 0 env CI=true sh "$script" build
expect_text output 'errors true'

mv "$work/моя игра" "$work/moved"
cd "$work/moved" || exit
expect_status 'a moved checkout builds' 0 env CI=true sh "$script" build

echo 'message(FATAL_ERROR "no such library")' >>CMakeLists.txt
expect_status "CMake's complaint is shown" 1 sh "$script" build
expect_text output 'no such library'
