include("${CMAKE_CURRENT_LIST_DIR}/ErrantDependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/ErrantTargets.cmake")
