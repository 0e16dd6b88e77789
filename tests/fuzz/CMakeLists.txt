include("${PROJECT_SOURCE_DIR}/src/cmake/ErrantDependencies.cmake")

foreach(target save_fuzzer recording_fuzzer content_fuzzer dice_fuzzer phrase_fuzzer
               settings_fuzzer paths_fuzzer fuzz_seeds)
    if(CMAKE_CXX_FLAGS MATCHES "fuzzer")
        add_executable(${target} ${target}.cpp)
    else()
        add_library(${target} OBJECT ${target}.cpp)
    endif()
    if(target MATCHES "_fuzzer$")
        target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    endif()
    # They pack their own frames, to get past the checksums.
    target_include_directories(${target} PRIVATE .. "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} PRIVATE Errant::Errant)
endforeach()

find_package(nlohmann_json REQUIRED)
target_sources(save_fuzzer PRIVATE mutator.cpp)
target_sources(recording_fuzzer PRIVATE mutator.cpp)
target_sources(content_fuzzer PRIVATE json_mutator.cpp)
target_link_libraries(content_fuzzer PRIVATE nlohmann_json::nlohmann_json)
target_sources(paths_fuzzer PRIVATE "${PROJECT_SOURCE_DIR}/src/app/program/path_files.cpp")
target_link_libraries(paths_fuzzer PRIVATE fmt::fmt)
