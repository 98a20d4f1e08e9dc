cmake_minimum_required(VERSION 3.21)
project(game CXX)
add_executable(game jump.cpp)

include(FetchContent)
FetchContent_Declare(leeway GIT_REPOSITORY ${LEEWAY_URL} GIT_TAG main)
FetchContent_MakeAvailable(leeway)
target_link_libraries(game PRIVATE leeway::leeway)
