include("${CMAKE_CURRENT_LIST_DIR}/ErrantDependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ErrantTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ErrantShipGame.cmake")
set(ERRANT_FONT_LICENSE "${CMAKE_CURRENT_LIST_DIR}/font-license.txt")

# While CMake looks for C++ modules, GCC cannot include a header whose path is not ASCII.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CURRENT_LIST_DIR MATCHES "[^ -~]"
   AND NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES)
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()
