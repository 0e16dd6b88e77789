find_package(nlohmann_json REQUIRED)
include("${PROJECT_SOURCE_DIR}/src/cmake/ErrantDependencies.cmake")

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(errant_bench ${sources} "${PROJECT_SOURCE_DIR}/src/app/program/path_files.cpp"
               "${PROJECT_SOURCE_DIR}/examples/wilds/wayfarer.cpp"
               "${PROJECT_SOURCE_DIR}/examples/horde/orders.cpp")
if(ERRANT_FEW_UNITS)
    errant_compile_by_folder(errant_bench)
endif()
target_include_directories(errant_bench PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/examples")
target_compile_definitions(errant_bench PRIVATE ERRANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
set_target_properties(errant_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(errant_bench PRIVATE
    Errant::Errant fmt::fmt nlohmann_json::nlohmann_json box2d::box2d sfml-graphics)

find_package(Qt5 QUIET COMPONENTS Widgets)
if(Qt5_FOUND)
    target_link_libraries(errant_bench PRIVATE Qt5::Widgets)
    target_compile_definitions(errant_bench PRIVATE ERRANT_HAS_QT QT_NO_KEYWORDS)
endif()

set(ERRANT_ENTT_PREFIX "" CACHE PATH "Where EnTT is installed, if not with the system")
find_path(ERRANT_ENTT_DIR entt/entity/registry.hpp HINTS "${ERRANT_ENTT_PREFIX}/include")
if(ERRANT_ENTT_DIR)
    target_include_directories(errant_bench SYSTEM PRIVATE "${ERRANT_ENTT_DIR}")
    target_compile_definitions(errant_bench PRIVATE ERRANT_HAS_ENTT)
endif()

find_path(ERRANT_RECAST_DIR Recast.h PATH_SUFFIXES recastnavigation)
if(ERRANT_RECAST_DIR)
    target_include_directories(errant_bench SYSTEM PRIVATE "${ERRANT_RECAST_DIR}")
    target_link_libraries(errant_bench PRIVATE Recast Detour DetourCrowd)
    target_compile_definitions(errant_bench PRIVATE ERRANT_HAS_RECAST)
endif()

find_library(ERRANT_STK_LIBRARY stk)
if(ERRANT_STK_LIBRARY)
    target_link_libraries(errant_bench PRIVATE "${ERRANT_STK_LIBRARY}")
    target_compile_definitions(errant_bench PRIVATE ERRANT_HAS_STK)
endif()
