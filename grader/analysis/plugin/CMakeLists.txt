file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(grader_plugin MODULE ${sources})
grader_defaults(grader_plugin)
grader_reuse(grader_plugin clang_headers)
target_link_libraries(grader_plugin PRIVATE grader_analysis grader_harness grader_outline grader_sandbox)
target_link_options(grader_plugin PRIVATE LINKER:--exclude-libs,ALL LINKER:-Bsymbolic)
set_target_properties(grader_plugin PROPERTIES PREFIX "" OUTPUT_NAME plugin UNITY_BUILD ON
                      LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
