# The starter game is built into the program, so that `errant new` needs no other file.
set(starterDir "${PROJECT_SOURCE_DIR}/src/app/starter")
file(GLOB_RECURSE starterFiles CONFIGURE_DEPENDS RELATIVE "${starterDir}" "${starterDir}/*")
set(entries "")
foreach(name IN LISTS starterFiles)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${starterDir}/${name}")
    file(READ "${starterDir}/${name}" text)
    string(APPEND entries "StarterFile{\"${name}\", R\"starter(${text})starter\"},\n")
endforeach()
file(CONFIGURE OUTPUT built_in_starter.cpp @ONLY CONTENT [[
#include "app/program/starter.hpp"
#include <array>
std::span<const errant::StarterFile> errant::starterFiles() {
    static constexpr std::array files{@entries@};
    return files;
}
]])

add_executable(errant_program main.cpp path_command.cpp path_files.cpp reference.cpp
               reference_sketch.cpp starter.cpp "${CMAKE_CURRENT_BINARY_DIR}/built_in_starter.cpp")
set_target_properties(errant_program PROPERTIES OUTPUT_NAME errant)
errant_compile_by_folder(errant_program)
target_include_directories(errant_program PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(errant_program PRIVATE Errant::Errant CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
if(ERRANT_INSTALL)
    install(TARGETS errant_program)
elseif(NOT PROJECT_IS_TOP_LEVEL)
    set_target_properties(errant_program PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
