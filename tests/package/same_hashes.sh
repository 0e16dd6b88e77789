#!/usr/bin/env bash
# Builds the examples another way, and checks that they play, load and replay as this build's do.
# usage: same_hashes.sh COMPILER BUILD_TYPE SOURCE_DIR BUILD_DIR
set -euo pipefail
compiler=$1 type=$2 source=$3 build=$4

other=$build/compilers/$compiler-$type
cmake -S "$source" -B "$other" -G Ninja -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_BUILD_TYPE="$type" \
    -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DERRANT_FEW_UNITS=ON >/dev/null
cmake --build "$other" --parallel 2

for main in "$source"/examples/*/main.cpp; do
    example=$(basename "$(dirname "$main")")
    for seed in 1 2; do
        options=(--headless --autoplay --seed "$seed" --ticks 3000)
        [[ $example != horde ]] || options+=(--mods "$source/tests/support/small_horde")
        expected=$("$build/bin/$example" "${options[@]}" --record "$other/run.recording")
        played=$("$other/bin/$example" "${options[@]}")
        replayed=$("$other/bin/$example" --headless --replay "$other/run.recording")
        echo "$example: $expected $played $replayed"
        [[ $played == "$expected" && $replayed == "$expected" ]] || exit 1
    done
done

# This one was played by turns, so each grid must come out the same.
"$other/bin/meadow" --headless --replay "$source/tests/persistence/version2/meadow.recording"
