# The mixer under ThreadSanitizer. The rest of Errant runs on one thread, and is linked as it is.
add_executable(errant_two_threads two_threads.cpp)
# Lint has seen these sources in the library.
if(NOT ERRANT_STRICT)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/sound/*.cpp")
    target_sources(errant_two_threads PRIVATE ${sources})
    errant_compile_by_folder(errant_two_threads)
    # ThreadSanitizer cannot start where addresses are randomised by many bits.
    add_test(NAME AMixer.IsFreeOfRacesAndItsAudioThreadLeavesTheHeapAlone
             COMMAND sh -c "setarch -R true && exec setarch -R \"$0\"; exec \"$0\"" $<TARGET_FILE:errant_two_threads>)
endif()
target_include_directories(errant_two_threads PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_compile_options(errant_two_threads PRIVATE -O1 -g1 -fsanitize=thread)
target_link_options(errant_two_threads PRIVATE -fsanitize=thread)
target_link_libraries(errant_two_threads PRIVATE Errant::Errant Boost::headers PkgConfig::ErrantSndfile)
set_target_properties(errant_two_threads PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(errant_all_tests errant_two_threads)
