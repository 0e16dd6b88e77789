# The C++ blocks of each page are compiled, in order, as one file. With ERRANT_FEW_UNITS, all pages
# share a file, each in a namespace: that is ten times as quick, but hides a missing #include.
file(GLOB pages CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/docs/*.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
add_library(errant_docs OBJECT)
target_link_libraries(errant_docs PRIVATE Errant::Errant)
target_compile_options(errant_docs PRIVATE -O0)
add_dependencies(errant_all_tests errant_docs)

# The tutorial's blocks are a whole game, which tutorial_test.cpp plays.
add_executable(errant_tutorial)
target_link_libraries(errant_tutorial PRIVATE Errant::Errant)
target_compile_options(errant_tutorial PRIVATE -O0)
set_target_properties(errant_tutorial PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(errant_all_tests errant_tutorial)

function(errant_add_page target name code)
    file(CONFIGURE OUTPUT ${name}.cpp @ONLY
         CONTENT "#include <errant/errant.hpp>\nusing namespace errant;\n@code@")
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
endfunction()

set(allCode "")
foreach(page IN LISTS pages)
    file(READ "${page}" rest)
    set(code "")
    while(rest MATCHES "```cpp\n([^`]*)```(.*)")
        string(APPEND code "${CMAKE_MATCH_1}")
        set(rest "${CMAKE_MATCH_2}")
    endwhile()
    cmake_path(GET page STEM name)
    if(name STREQUAL "tutorial")
        errant_add_page(errant_tutorial ${name} "${code}")
    elseif(ERRANT_FEW_UNITS)
        string(MAKE_C_IDENTIFIER "page_${name}" name)
        string(APPEND allCode "namespace ${name} {\n${code}}\n")
    elseif(NOT code STREQUAL "")
        errant_add_page(errant_docs ${name} "${code}")
    endif()
endforeach()

if(ERRANT_FEW_UNITS)
    # Each header is included first outside the namespaces, so that it does nothing inside them.
    string(REGEX MATCHALL "#include <[^>]*>" includes "${allCode}")
    list(JOIN includes "\n" includes)
    errant_add_page(errant_docs all_pages "${includes}\n${allCode}")
else()
    target_precompile_headers(errant_docs PRIVATE <errant/errant.hpp>)
endif()
