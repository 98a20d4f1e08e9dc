cmake_minimum_required(VERSION 3.21)
project(game C CXX)
add_executable(game jump.cpp)

find_package(leeway REQUIRED)
target_link_libraries(game PRIVATE leeway::leeway)

find_package(leeway 0.1 REQUIRED)
add_executable(static_game dash.c)
target_link_libraries(static_game PRIVATE leeway::static)
