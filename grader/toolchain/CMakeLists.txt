pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
grader_library(toolchain grader_layout grader_model grader_sandbox PkgConfig::xxhash PkgConfig::yaml)
