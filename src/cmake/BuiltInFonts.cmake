# Writes a source file that holds the default fonts, so that a game needs no font installed.
find_path(ERRANT_FONT_DIR LiberationSans-Regular.ttf
          PATHS /usr/share/fonts /usr/local/share/fonts
          PATH_SUFFIXES truetype/liberation2 truetype/liberation liberation-sans liberation
          DOC "The folder of the Liberation fonts, version 2" REQUIRED)
find_file(ERRANT_FONT_LICENSE NAMES copyright LICENSE
          PATHS /usr/share/doc /usr/share/licenses
          PATH_SUFFIXES fonts-liberation2 fonts-liberation liberation-fonts-common ttf-liberation
          DOC "The licence of the Liberation fonts" NO_DEFAULT_PATH)

set(fontSource "#include \"graphics/built_in_fonts.hpp\"\n")
foreach(weight Regular Bold)
    file(READ "${ERRANT_FONT_DIR}/LiberationSans-${weight}.ttf" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(TOLOWER ${weight} name)
    string(APPEND fontSource
           "std::span<const unsigned char> errant::detail::${name}FontFile() {\n"
           "    static const unsigned char file[] = \"${bytes}\";\n"
           "    return {file, sizeof file - 1};\n}\n")
endforeach()

set(builtInFonts "${CMAKE_CURRENT_BINARY_DIR}/built_in_fonts.cpp")
file(CONFIGURE OUTPUT "${builtInFonts}" CONTENT "@fontSource@" @ONLY)
set_source_files_properties("${builtInFonts}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
