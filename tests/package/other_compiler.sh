#!/usr/bin/env bash
# Builds the examples another way, and compares their hashes with this build's.
# usage: other_compiler.sh clang++|g++ BUILD_TYPE SOURCE_DIR BUILD_DIR
set -euo pipefail
compiler=$1 type=$2 source=$3 build=$4

if [[ ${ERRANT_LONG_TESTS-} != 1 ]]; then
    echo "This is left to ./run test --long"
    exit 77
fi

other=$build/compilers/$compiler-$type
toolchain=()
[[ $compiler != clang++ ]] || toolchain=(--toolchain "$source/tests/clang.cmake")
cmake -S "$source" -B "$other" -G Ninja "${toolchain[@]}" -DCMAKE_BUILD_TYPE="$type" \
    -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DERRANT_FEW_UNITS=ON >/dev/null
cmake --build "$other" --parallel 2 --target errant_examples
bash "$source/tests/package/same_hashes.sh" "$build" "$other"
