#!/usr/bin/env bash
# Builds the examples another way, and checks that they play, load and replay as this build's do.
# usage: same_hashes.sh clang++|g++ BUILD_TYPE SOURCE_DIR BUILD_DIR
set -euo pipefail
compiler=$1 type=$2 source=$3 build=$4

# Unoptimised Clang differs from the release build in both ways at once, and is the quickest to build.
if [[ $compiler-$type != clang++-Debug && ${ERRANT_LONG_TESTS-} != 1 ]]; then
    echo "This is left to ./run test --long"
    exit 77
fi

if [[ $compiler == clang++ ]] && ! command -v clang++-22 >/dev/null; then
    echo "Clang 22 is not installed"
    exit 77
fi

examples=()
for main in "$source"/examples/*/main.cpp; do
    examples+=("$(basename "$(dirname "$main")")")
done

other=$build/compilers/$compiler-$type
toolchain=()
[[ $compiler != clang++ ]] || toolchain=(--toolchain "$source/tests/clang.cmake")
cmake -S "$source" -B "$other" -G Ninja "${toolchain[@]}" -DCMAKE_BUILD_TYPE="$type" \
    -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DERRANT_FEW_UNITS=ON >/dev/null
cmake --build "$other" --parallel 2 --target "${examples[@]}"

seeds=(1) ticks=1500
[[ ${ERRANT_LONG_TESTS-} != 1 ]] || seeds=(1 2) ticks=3000
for example in "${examples[@]}"; do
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
