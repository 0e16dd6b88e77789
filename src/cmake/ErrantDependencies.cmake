# Errant is a static library, so a game links these too. Both the build and the installed package
# find them here.
find_package(SFML 2.5 REQUIRED COMPONENTS graphics)
find_package(box2d 2.4 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(Freetype REQUIRED)
find_package(PNG REQUIRED)
find_package(X11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ErrantXxhash REQUIRED QUIET IMPORTED_TARGET libxxhash)
pkg_check_modules(ErrantZstd REQUIRED QUIET IMPORTED_TARGET libzstd)
