# Clang's symbols come from whichever program loads the library: the compiler or clang-tidy.
grader_library(analysis grader_model)
grader_reuse(grader_analysis clang_headers)
target_include_directories(grader_analysis SYSTEM PUBLIC ${GRADER_LLVM_ROOT}/include)
# Clang's classes must be laid out as in the release build that hosts them.
target_compile_definitions(grader_analysis PUBLIC NDEBUG)
# Reading Clang's headers costs more than compiling any file here, so every preset reads them once.
set_target_properties(grader_analysis PROPERTIES UNITY_BUILD ON)
