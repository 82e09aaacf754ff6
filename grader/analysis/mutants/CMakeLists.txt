add_library(grader_mutants MODULE mutations.cpp plugin.cpp)
grader_defaults(grader_mutants)
grader_reuse(grader_mutants clang_headers)
target_link_libraries(grader_mutants PRIVATE grader_analysis)
set_target_properties(grader_mutants PROPERTIES
                      PREFIX "" OUTPUT_NAME mutants UNITY_BUILD ON LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
