# A host that finds an installed Ondo. The spec adds its C file.
cmake_minimum_required(VERSION 3.16)
project(host C)

find_package(PkgConfig REQUIRED)
pkg_check_modules(ondo REQUIRED IMPORTED_TARGET ondo)

add_executable(minimal main.c)
target_link_libraries(minimal PRIVATE PkgConfig::ondo)
