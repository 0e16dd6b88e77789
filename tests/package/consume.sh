#!/usr/bin/env bash
# Builds the first program outside the checkout, as a user would, and runs it.
# usage: consume.sh installed|fetched SOURCE_DIR BUILD_DIR
set -euo pipefail
way=$1 source=$2 build=$3

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/my game"
cd "$work/my game"
cp "$source/examples/hello/main.cpp" .

shortcuts=()
if [[ $way == installed ]]; then
    cpack --config "$build/CPackConfig.cmake" -B "$work" -D CPACK_ARCHIVE_COMPRESSION_LEVEL=1 >/dev/null
    mkdir "$work/préfix moved"
    tar -xf "$work"/errant-*-linux.tar.gz -C "$work/préfix moved" --strip-components=1
    (cd / && "$work/préfix moved/bin/meadow" --headless --seed 1 --ticks 5)
    "$work/préfix moved/bin/errant" new "$work/my (first) game"
    cmake -S "$work/my (first) game" -B "$work/starter" -G Ninja -DCMAKE_PREFIX_PATH="$work/préfix moved" >/dev/null
    cmake --build "$work/starter"
    mkdir "$work/mod"
    echo '{"Id": "Gem", "Patch": true, "Components": [{"Spin": 90}]}' >"$work/mod/spin.json"
    "$work/starter/my_first_game" --headless --ticks 60 --mods "$work/mod" --dump /dev/stdout | grep '"Spin"'

    played=$("$work/starter/my_first_game" --headless --seed 3 --ticks 60)
    cpack --config "$work/starter/CPackConfig.cmake" >/dev/null
    tar -xf "$work/starter/my_first_game-linux.tar.gz" -C "$work"
    rm -r "$work/starter" "$work/my (first) game"
    shipped=$work/my_first_game-linux
    [[ $(cd / && "$shipped/my_first_game" --headless --seed 3 --ticks 60) == "$played" ]]
    for library in libsfml-graphics libstdc++ libFLAC; do
        ldd "$shipped/my_first_game" | grep -F "=> $shipped/lib/$library"
    done
    find='find_package(Errant REQUIRED)'
else
    mkdir "$work/errant"
    cp -r "$source"/{CMakeLists.txt,src,include} "$work/errant"
    git -C "$work/errant" init -q -b main
    git -C "$work/errant" add .
    git -C "$work/errant" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm test
    find="include(FetchContent)
FetchContent_Declare(Errant GIT_REPOSITORY \"file://$work/errant\" GIT_TAG main)
FetchContent_MakeAvailable(Errant)"
    # To optimise the library a second time would take minutes.
    [[ ${ERRANT_LONG_TESTS-} == 1 ]] ||
        shortcuts=(-DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-O0 -DERRANT_FEW_UNITS=ON)
fi

cat >CMakeLists.txt <<EOF
cmake_minimum_required(VERSION 4.4)
project(Fireflies CXX)
$find
add_executable(fireflies main.cpp)
target_link_libraries(fireflies PRIVATE Errant::Errant)
EOF
cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$work/préfix moved" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON \
    "${shortcuts[@]}" >/dev/null
if grep -q -e -Werror -e -Wall build/compile_commands.json; then
    echo "Errant forced its warnings on the game" >&2
    exit 1
fi
cmake --build build --parallel 2

ours=$(build/fireflies --headless --seed 7 --ticks 600)
theirs=$("$build/bin/hello" --headless --seed 7 --ticks 600)
echo "$ours"
[[ $ours == '{"tick":600,"morphs":1,'* && $ours == "$theirs" ]]
