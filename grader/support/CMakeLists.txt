pkg_check_modules(nettle REQUIRED IMPORTED_TARGET nettle)
pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-uc icu-i18n)
grader_library(support fmt::fmt Threads::Threads PkgConfig::nettle PkgConfig::icu PkgConfig::libarchive)
# Apart, so that the worker does not map ICU, libarchive and all that they need: each mapping slows a fork.
set_source_files_properties(encoding.cpp legacy_encodings.cpp zip.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_custom_target(grader_build_id
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/grader -DVERSION=${PROJECT_VERSION}
          -DOUTPUT=${GRADER_SHARE_DIR}/build-id -P ${PROJECT_SOURCE_DIR}/grader/cmake/write_build_id.cmake
  BYPRODUCTS ${GRADER_SHARE_DIR}/build-id COMMENT "Naming this build")
add_dependencies(grader_support grader_build_id)
