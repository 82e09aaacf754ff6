pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
grader_library(support fmt::fmt Threads::Threads PkgConfig::nettle PkgConfig::libarchive)
# Apart, so that the worker does not map libarchive and all that it needs: each mapping slows a fork.
set_source_files_properties(zip.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_custom_target(grader_build_id
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/grader -DVERSION=${PROJECT_VERSION}
          -DOUTPUT=${GRADER_SHARE_DIR}/build-id -P ${PROJECT_SOURCE_DIR}/grader/cmake/write_build_id.cmake
  BYPRODUCTS ${GRADER_SHARE_DIR}/build-id COMMENT "Naming this build")
add_dependencies(grader_support grader_build_id)
