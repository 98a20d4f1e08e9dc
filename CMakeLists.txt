# Lets FetchContent and add_subdirectory use the repository as it is.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml leeway_version REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" leeway_version "${leeway_version}")
project(leeway VERSION ${leeway_version} LANGUAGES C)

add_subdirectory(bindings/cpp)
