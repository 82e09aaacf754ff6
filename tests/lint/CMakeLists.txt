add_library(lint_own_code MODULE own_code.cpp)
grader_defaults(lint_own_code)
grader_reuse(lint_own_code clang_headers)
target_include_directories(lint_own_code SYSTEM PRIVATE ${GRADER_LLVM_ROOT}/include)
target_compile_definitions(lint_own_code PRIVATE NDEBUG)
set_target_properties(lint_own_code PROPERTIES
                      PREFIX "" OUTPUT_NAME own-code LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
