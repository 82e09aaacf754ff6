pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
grader_library(toolchain grader_layout grader_sandbox PkgConfig::xxhash)
