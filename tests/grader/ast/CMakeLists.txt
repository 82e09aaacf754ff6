grader_tests(ast grader_ast grader_scheme grader_support
             ${GRADER_LLVM_ROOT}/lib/libclang-cpp.so ${GRADER_LLVM_ROOT}/lib/libLLVM.so)
target_compile_definitions(ast_tests PRIVATE LLVM_ROOT="${GRADER_LLVM_ROOT}")
add_dependencies(ast_tests grader_tidy_module)
