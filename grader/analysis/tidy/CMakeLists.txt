add_library(grader_tidy_module MODULE module.cpp options.cpp)
grader_defaults(grader_tidy_module)
grader_reuse(grader_tidy_module clang_headers)
target_link_libraries(grader_tidy_module PRIVATE grader_analysis)
set_target_properties(grader_tidy_module PROPERTIES
                      PREFIX "" OUTPUT_NAME tidy-module LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})

add_library(grader_tidy_guard MODULE guard.cpp)
grader_defaults(grader_tidy_guard)
grader_reuse(grader_tidy_guard clang_headers)
target_include_directories(grader_tidy_guard SYSTEM PRIVATE ${GRADER_LLVM_ROOT}/include)
target_compile_definitions(grader_tidy_guard PRIVATE NDEBUG)
set_target_properties(grader_tidy_guard PROPERTIES
                      PREFIX "" OUTPUT_NAME tidy-guard LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
