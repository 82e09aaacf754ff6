grader_tests(analysis grader_analysis grader_kinds grader_support
             ${GRADER_LLVM_ROOT}/lib/libclang-cpp.so ${GRADER_LLVM_ROOT}/lib/libLLVM.so)
add_dependencies(analysis_tests grader_tidy_module)
