pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
grader_library(build grader_model grader_sandbox grader_scheme grader_support PkgConfig::xxhash)
target_compile_definitions(grader_build PRIVATE GRADER_LLVM_ROOT="${GRADER_LLVM_ROOT}")
grader_assets(assets build)
