cmake_minimum_required(VERSION 4.4)
project(Errant VERSION 0.7.0 LANGUAGES CXX
        DESCRIPTION "A framework for real-time, gridless, 2.5D roguelikes")

option(ERRANT_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(ERRANT_BUILD_TESTS "Build the tests" OFF)
option(ERRANT_BUILD_BENCH "Build the benchmarks" OFF)
option(ERRANT_BUILD_FUZZERS "Build the fuzz targets; they link only with Clang's libFuzzer" OFF)
option(ERRANT_INSTALL "Give Errant install rules" ${PROJECT_IS_TOP_LEVEL})
option(ERRANT_FEW_UNITS "Compile each target as two files at most, which is quickest from cold" OFF)
option(ERRANT_STRICT "Turn on strict warnings, as errors, for Errant's own code" OFF)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16
   OR CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 22)
    message(FATAL_ERROR "Errant needs GCC 16 or Clang 22, and ${CMAKE_CXX_COMPILER} is version "
                        "${CMAKE_CXX_COMPILER_VERSION}. Name another with CXX, in a new build folder.")
endif()

include(GNUInstallDirs)
# Errant has no C++ modules, and looking for them would preprocess each file twice.
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    set(CMAKE_CXX_EXTENSIONS OFF)
endif()

if(ERRANT_STRICT)
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                        -Wold-style-cast -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wimplicit-fallthrough -Werror)
endif()

# Compiles each folder of a target as one file, which takes a third of the time.
function(errant_compile_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        if(ERRANT_FEW_UNITS AND group STRLESS "n")
            set(group first)
        elseif(ERRANT_FEW_UNITS)
            set(group second)
        endif()
        cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" isGenerated)
        if(NOT isGenerated)
            set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
        endif()
    endforeach()
endfunction()

add_subdirectory(src)

if(ERRANT_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(ERRANT_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(ERRANT_BUILD_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()
if(ERRANT_BUILD_BENCH)
    add_subdirectory(tests/bench)
endif()

if(ERRANT_INSTALL AND PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME errant-${PROJECT_VERSION}-linux)
    set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
