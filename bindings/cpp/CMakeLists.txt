# Builds Leeway with cargo, and offers it as leeway::leeway and leeway::static.

find_program(LEEWAY_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT LEEWAY_CARGO)
  message(FATAL_ERROR "Building Leeway from source needs Rust's cargo. "
                      "Without Rust, unpack a leeway-sdk archive and use find_package(leeway).")
endif()
set(LEEWAY_RUST_TARGET "" CACHE STRING "Rust target to build Leeway for; empty for this machine")
if(LEEWAY_RUST_TARGET)
  set(target_option --target ${LEEWAY_RUST_TARGET})
elseif(CMAKE_CROSSCOMPILING)
  message(FATAL_ERROR "Set LEEWAY_RUST_TARGET to cross-compile Leeway.")
endif()

set(leeway_include_dirs "${PROJECT_SOURCE_DIR}/include" "${CMAKE_CURRENT_SOURCE_DIR}/include")
cmake_path(APPEND CMAKE_CURRENT_BINARY_DIR cargo ${LEEWAY_RUST_TARGET} release
           OUTPUT_VARIABLE leeway_lib_dir)
set(leeway_dll_dir "${leeway_lib_dir}")
set(leeway_scope GLOBAL)
include(package/leewayTargets.cmake)

add_custom_target(leeway_cargo ALL
  COMMAND "${LEEWAY_CARGO}" build --release --locked ${target_option}
          --target-dir "${CMAKE_CURRENT_BINARY_DIR}/cargo"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  BYPRODUCTS "${leeway_shared}" "${leeway_static}" ${leeway_implib}
  USES_TERMINAL VERBATIM)
add_dependencies(leeway::leeway leeway_cargo)
add_dependencies(leeway::static leeway_cargo)

# The installed tree has the layout of a leeway-sdk archive, and can be moved.
set(LEEWAY_VERSION ${PROJECT_VERSION})
list(JOIN leeway_system_libs " -l" LEEWAY_SYSTEM_LIBS)
string(PREPEND LEEWAY_SYSTEM_LIBS "-l")
if(NOT WIN32)
  set(LEEWAY_RPATH " -Wl,-rpath,\${libdir}")
endif()
configure_file(package/leeway.pc.in leeway.pc @ONLY)
configure_file(package/leewayConfigVersion.cmake.in leewayConfigVersion.cmake @ONLY)
install(FILES "${PROJECT_SOURCE_DIR}/include/leeway.h" DESTINATION include)
install(DIRECTORY include/ DESTINATION include)
install(FILES "${leeway_static}" ${leeway_implib} DESTINATION lib)
install(PROGRAMS "${leeway_shared}" DESTINATION $<IF:$<BOOL:${WIN32}>,bin,lib>)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/leeway.pc" DESTINATION lib/pkgconfig)
install(FILES package/leewayConfig.cmake package/leewayTargets.cmake
              "${CMAKE_CURRENT_BINARY_DIR}/leewayConfigVersion.cmake"
        DESTINATION lib/cmake/leeway)
