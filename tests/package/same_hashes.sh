#!/usr/bin/env bash
# Checks that the examples of two builds play, load and replay alike.
# usage: same_hashes.sh BUILD_DIR OTHER_BUILD_DIR
set -euo pipefail
build=$1 other=$2
source=$(dirname "$0")/../..

seeds=(1) ticks=1500
[[ ${ERRANT_LONG_TESTS-} != 1 ]] || seeds=(1 2) ticks=3000
for main in "$source"/examples/*/main.cpp; do
    example=$(basename "$(dirname "$main")")
    for seed in "${seeds[@]}"; do
        options=(--headless --autoplay --seed "$seed" --ticks "$ticks")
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
