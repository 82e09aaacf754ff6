pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
grader_library(toolchain grader_sandbox PkgConfig::xxhash)
target_compile_definitions(grader_toolchain PRIVATE GRADER_LLVM_ROOT="${GRADER_LLVM_ROOT}")
