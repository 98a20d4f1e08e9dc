# Defines leeway::leeway (shared) and leeway::static. The caller sets leeway_include_dirs,
# leeway_lib_dir, leeway_dll_dir and leeway_scope.

set(leeway_static "${leeway_lib_dir}/libleeway.a")
set(leeway_implib "")
if(WIN32)
  set(leeway_shared "${leeway_dll_dir}/leeway.dll")
  set(leeway_system_libs ntdll userenv ws2_32)
  if(MSVC)
    set(leeway_static "${leeway_lib_dir}/leeway.lib")
    set(leeway_implib "${leeway_lib_dir}/leeway.dll.lib")
  else()
    set(leeway_implib "${leeway_lib_dir}/libleeway.dll.a")
  endif()
elseif(APPLE)
  set(leeway_shared "${leeway_lib_dir}/libleeway.dylib")
  set(leeway_system_libs m)
else()
  set(leeway_shared "${leeway_lib_dir}/libleeway.so")
  set(leeway_system_libs pthread dl m)
endif()

add_library(leeway::leeway SHARED IMPORTED ${leeway_scope})
set_target_properties(leeway::leeway PROPERTIES
  IMPORTED_LOCATION "${leeway_shared}" IMPORTED_IMPLIB "${leeway_implib}")

add_library(leeway::static STATIC IMPORTED ${leeway_scope})
set_target_properties(leeway::static PROPERTIES
  IMPORTED_LOCATION "${leeway_static}" INTERFACE_LINK_LIBRARIES "${leeway_system_libs}")

set_target_properties(leeway::leeway leeway::static PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${leeway_include_dirs}" INTERFACE_COMPILE_FEATURES cxx_std_17)
