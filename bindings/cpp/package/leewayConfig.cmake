# find_package(leeway) reads this. Every path is relative to this file.
if(NOT TARGET leeway::leeway)
  get_filename_component(leeway_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
  set(leeway_include_dirs "${leeway_prefix}/include")
  set(leeway_lib_dir "${leeway_prefix}/lib")
  set(leeway_dll_dir "${leeway_prefix}/bin")
  set(leeway_scope "")
  include("${CMAKE_CURRENT_LIST_DIR}/leewayTargets.cmake")
endif()
