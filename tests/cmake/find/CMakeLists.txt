cmake_minimum_required(VERSION 3.21)
project(game C CXX)
add_executable(game jump.cpp)

find_package(leeway REQUIRED)
target_link_libraries(game PRIVATE leeway::static)

find_package(leeway 0.1 REQUIRED)
add_executable(shared_game dash.c)
target_link_libraries(shared_game PRIVATE leeway::leeway)
set_target_properties(shared_game PROPERTIES BUILD_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
add_custom_command(TARGET shared_game POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy
                   $<TARGET_FILE:leeway::leeway> $<TARGET_FILE_DIR:shared_game>)
