include(cmake/ErrantDependencies.cmake)
include(cmake/BuiltInFonts.cmake)
include(cmake/Stamp.cmake)
include(cmake/ErrantShipGame.cmake)

# Headers only, so an installed Errant does without them.
find_package(Boost CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_path(ERRANT_UTFCPP_DIR utf8.h PATH_SUFFIXES utf8cpp DOC "The headers of UTF8-CPP" REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(errant STATIC ${sources} "${builtInFonts}")
add_library(Errant::Errant ALIAS errant)
set_target_properties(errant PROPERTIES EXPORT_NAME Errant)

errant_compile_by_folder(errant)
# Their headers are slow to compile, full of macros, or change with every other header.
set_source_files_properties(app/options.cpp app/plugins.cpp content/schema.cpp platform/x11.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What a plug-in links to: the headers alone, as it takes the code from the game that loads it.
add_library(errant_plugin INTERFACE)
add_library(Errant::Plugin ALIAS errant_plugin)
set_target_properties(errant_plugin PROPERTIES EXPORT_NAME Plugin)
target_compile_features(errant_plugin INTERFACE cxx_std_23)
# Fused multiply-adds round differently, and would give each processor its own hashes.
target_compile_options(errant_plugin INTERFACE -ffp-contract=off)
target_include_directories(errant_plugin INTERFACE
    "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<BUILD_INTERFACE:${generatedHeaders}>"
    "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(errant PUBLIC errant_plugin)
target_link_options(errant INTERFACE -rdynamic)

target_compile_options(errant PRIVATE -fno-math-errno)
# GCC packs a Vec2 argument into one register by way of memory, which stalls the processor.
target_compile_options(errant PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
# A game whose own CMake names no build type still gets a fast engine.
target_compile_options(errant PRIVATE $<$<CONFIG:>:-O2>)
set_source_files_properties(app/options.cpp PROPERTIES
                            COMPILE_DEFINITIONS ERRANT_VERSION="${PROJECT_VERSION}")
target_include_directories(errant PRIVATE .)
target_include_directories(errant SYSTEM PRIVATE "${ERRANT_UTFCPP_DIR}")
target_link_libraries(errant PRIVATE
    sfml-graphics box2d::box2d fmt::fmt spdlog::spdlog Freetype::Freetype PNG::PNG X11::X11
    PkgConfig::ErrantRtAudio PkgConfig::ErrantSndfile PkgConfig::ErrantXxhash PkgConfig::ErrantZstd
    Threads::Threads ${CMAKE_DL_LIBS} $<BUILD_INTERFACE:Boost::headers>
    $<BUILD_INTERFACE:CLI11::CLI11> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

add_subdirectory(app/program)

if(ERRANT_INSTALL)
    include(CMakePackageConfigHelpers)
    set(packageDir "${CMAKE_INSTALL_LIBDIR}/cmake/Errant")
    write_basic_package_version_file(ErrantConfigVersion.cmake COMPATIBILITY SameMajorVersion)
    install(TARGETS errant errant_plugin EXPORT ErrantTargets)
    install(EXPORT ErrantTargets NAMESPACE Errant:: DESTINATION "${packageDir}")
    install(FILES cmake/ErrantConfig.cmake cmake/ErrantDependencies.cmake cmake/ErrantShipGame.cmake
                  "${CMAKE_CURRENT_BINARY_DIR}/ErrantConfigVersion.cmake"
            DESTINATION "${packageDir}")
    install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/errant" "${generatedHeaders}/errant" TYPE INCLUDE)
    if(ERRANT_FONT_LICENSE)
        install(FILES "${ERRANT_FONT_LICENSE}" DESTINATION "${packageDir}" RENAME font-license.txt)
    endif()
endif()
