cmake_minimum_required(VERSION 4.4)
project(@program@ CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_package(Errant REQUIRED)
add_executable(play_@program@ main.cpp)
target_link_libraries(play_@program@ PRIVATE Errant::Errant)
set_target_properties(play_@program@ PROPERTIES OUTPUT_NAME @program@)
target_precompile_headers(play_@program@ PRIVATE <errant/errant.hpp>)
errant_ship_game(play_@program@ assets)

# A game looks for its assets beside its program. With a link, an edit shows while it runs.
if(NOT EXISTS "${PROJECT_BINARY_DIR}/assets")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets" "${PROJECT_BINARY_DIR}/assets" SYMBOLIC)
endif()
