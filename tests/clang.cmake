# The toolchain file for Clang. Left alone, Clang takes the system's libstdc++, which on Debian 12
# lacks most of C++23, so it is given GCC's. As a script, this prints that option, for clang-tidy.
set(gcc "$ENV{CXX}")
if(gcc MATCHES "^$|clang")
    set(gcc g++)
endif()
separate_arguments(gcc UNIX_COMMAND "${gcc}")
execute_process(COMMAND ${gcc} -print-libgcc-file-name OUTPUT_VARIABLE libgcc COMMAND_ERROR_IS_FATAL ANY)
cmake_path(GET libgcc PARENT_PATH gccFolder)
set(gccOption "--gcc-install-dir=${gccFolder}")

if(CMAKE_SCRIPT_MODE_FILE)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E echo "${gccOption}")
else()
    set(CMAKE_CXX_COMPILER clang++-22 "${gccOption}")
endif()
