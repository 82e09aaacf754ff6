add_library(grader_names MODULE plugin.cpp)
grader_defaults(grader_names)
grader_reuse(grader_names clang_headers)
target_link_libraries(grader_names PRIVATE grader_analysis)
set_target_properties(grader_names PROPERTIES
                      PREFIX "" OUTPUT_NAME names LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
