cmake_minimum_required(VERSION 3.21)
project(leeway_sdl_demo CXX)

# An unpacked SDK on CMAKE_PREFIX_PATH needs no Rust. Otherwise this checkout is built.
find_package(leeway QUIET)
if(NOT leeway_FOUND)
  add_subdirectory(../.. leeway)
endif()
find_package(SDL2 REQUIRED)

add_executable(demo main.cpp)
target_link_libraries(demo PRIVATE leeway::static $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2)
