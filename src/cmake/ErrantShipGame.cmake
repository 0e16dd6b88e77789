# errant_ship_game(TARGET ASSETS_FOLDER)
#
# Has `cmake --install` and `cpack` make a folder that runs on another machine: the program, its
# assets and the libraries that a desktop may lack. It leaves out those that must match the
# machine's own kernel, drivers and servers.
function(errant_ship_game target assets)
    set_target_properties(${target} PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
    # The older kind of search path serves the libraries' own libraries too.
    target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
    install(TARGETS ${target} RUNTIME_DEPENDENCY_SET ${target}_libraries RUNTIME DESTINATION .)
    install(RUNTIME_DEPENDENCY_SET ${target}_libraries DESTINATION lib
            DIRECTORIES ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
            PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|udev|asound)\\.so"
                                "^lib(GL|OpenGL|X11|xcb|pulse)")
    install(DIRECTORY "${assets}/" DESTINATION assets)
    if(EXISTS "${ERRANT_FONT_LICENSE}")
        install(FILES "${ERRANT_FONT_LICENSE}" DESTINATION . RENAME font-license.txt)
    endif()

    get_target_property(name ${target} OUTPUT_NAME)
    if(NOT name)
        set(name ${target})
    endif()
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME ${name}-linux)
    set(CPACK_PACKAGE_DIRECTORY "${CMAKE_BINARY_DIR}")
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endfunction()
