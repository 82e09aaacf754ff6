# A library apart, so that reading a course or a submission can ask what is installed and needs no sandbox.
grader_library(layout grader_support)
target_compile_definitions(grader_layout PRIVATE GRADER_LLVM_ROOT="${GRADER_LLVM_ROOT}"
                           GRADER_LLVM_VERSION=${GRADER_LLVM_VERSION})
