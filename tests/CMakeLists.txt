find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Boost CONFIG REQUIRED)
include("${PROJECT_SOURCE_DIR}/src/cmake/ErrantDependencies.cmake")
find_program(ERRANT_XVFB_RUN xvfb-run REQUIRED)
include(GoogleTest)

add_library(errant_test_support STATIC support/process.cpp)
target_include_directories(errant_test_support PUBLIC . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(errant_test_support PUBLIC
    Errant::Errant GTest::gmock GTest::gtest_main rapidcheck nlohmann_json::nlohmann_json Threads::Threads
    PkgConfig::ErrantSndfile)
target_compile_definitions(errant_test_support PUBLIC
    ERRANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" ERRANT_BIN_DIR="${PROJECT_BINARY_DIR}/bin")

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
set(windowSources ${sources})
list(FILTER sources EXCLUDE REGEX "/platform/[^/]*$")
list(FILTER windowSources INCLUDE REGEX "/platform/[^/]*$")
add_executable(errant_tests ${sources})
add_executable(errant_window_tests ${windowSources})
foreach(target errant_tests errant_window_tests)
    block()
        if("$ENV{ERRANT_FEW_TEST_UNITS}")
            set(ERRANT_FEW_UNITS ON)
        endif()
        errant_compile_by_folder(${target})
    endblock()
    target_link_libraries(${target} PRIVATE errant_test_support)
    # They would take longer to optimise than they take to run.
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endforeach()

gtest_discover_tests(errant_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

# On a display of their own, and with none of the machine's audio devices. Mesa leaks a little, so
# leaks are not looked for here.
add_test(NAME Window COMMAND "${ERRANT_XVFB_RUN}" -a -s "-screen 0 1600x1000x24 -noreset" $<TARGET_FILE:errant_window_tests>)
set_tests_properties(Window PROPERTIES TIMEOUT 900 COST 100
    ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data;XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config;PULSE_SERVER=unix:/dev/null;ALSA_CONFIG_PATH=/dev/null;JACK_DEFAULT_SERVER=errant-none")

add_custom_target(errant_all_tests)
add_dependencies(errant_all_tests errant_tests errant_window_tests errant_examples)

# ASan and UBSan would add nothing to the rest. COST starts the longest tests first.
if(NOT CMAKE_CXX_FLAGS MATCHES "sanitize")
    foreach(way installed fetched)
        add_test(NAME Package.TheFirstProgramBuildsAndRuns.${way}
                 COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package/consume.sh" ${way}
                         "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
        set_tests_properties(Package.TheFirstProgramBuildsAndRuns.${way} PROPERTIES COST 100)
    endforeach()
    foreach(other "clang++;Debug" "clang++;Release" "g++;Debug")
        string(REPLACE ";" "." name "${other}")
        add_test(NAME Compilers.GiveTheSameHashes.${name}
                 COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/package/other_compiler.sh" ${other}
                         "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}")
        set_tests_properties(Compilers.GiveTheSameHashes.${name} PROPERTIES COST 200 SKIP_RETURN_CODE 77)
    endforeach()

    add_executable(errant_steady_ticks playground/steady_ticks.cpp)
    target_link_libraries(errant_steady_ticks PRIVATE Errant::Errant GTest::gtest_main)
    set_target_properties(errant_steady_ticks PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_dependencies(errant_all_tests errant_steady_ticks)
    gtest_discover_tests(errant_steady_ticks DISCOVERY_MODE PRE_TEST)

    add_subdirectory(docs)
    add_subdirectory(sound)
endif()
