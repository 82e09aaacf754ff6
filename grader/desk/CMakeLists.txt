grader_library(desk grader_similarity)
grader_assets(page desk)

# Debian compiles cpp-httplib, with flags that its users must repeat. conda-forge has only the header.
add_library(httplib INTERFACE)
pkg_check_modules(compiled_httplib QUIET IMPORTED_TARGET GLOBAL cpp-httplib)
if(compiled_httplib_FOUND)
  target_link_libraries(httplib INTERFACE PkgConfig::compiled_httplib)
else()
  find_path(GRADER_HTTPLIB_FOLDER httplib.h REQUIRED)
  target_include_directories(httplib SYSTEM INTERFACE ${GRADER_HTTPLIB_FOLDER})
endif()
target_link_libraries(grader_desk PRIVATE httplib)
