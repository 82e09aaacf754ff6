add_library(grader_tidy_module MODULE module.cpp options.cpp)
grader_defaults(grader_tidy_module)
target_link_libraries(grader_tidy_module PRIVATE grader_analysis)
set_target_properties(grader_tidy_module PROPERTIES
                      PREFIX "" OUTPUT_NAME tidy-module LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
