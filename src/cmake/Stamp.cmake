# A plug-in shares the layout of every class with its game, so the two must be built from the very
# same headers. The stamp is the version and a hash of them.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/*.hpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(hashes "")
foreach(header IN LISTS headers)
    file(SHA1 "${header}" hash)
    string(APPEND hashes ${hash})
endforeach()
string(SHA1 hash "${hashes}")
string(SUBSTRING ${hash} 0 8 hash)

set(generatedHeaders "${CMAKE_CURRENT_BINARY_DIR}/include")
file(CONFIGURE OUTPUT "${generatedHeaders}/errant/stamp.hpp" @ONLY
     CONTENT "#pragma once\n\n#define ERRANT_STAMP \"@PROJECT_VERSION@+@hash@\"\n")
