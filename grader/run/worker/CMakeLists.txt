# The sanitizers' run time is linked in, for the code that it loads; its own code is not instrumented.
set(harness ${PROJECT_SOURCE_DIR}/grader/harness/src)
add_executable(grader_worker main.cpp entered_functions.cpp quiet_output.cpp ${harness}/entries.cpp ${harness}/exceptions.cpp)
grader_defaults(grader_worker)
target_link_libraries(grader_worker PRIVATE grader_harness grader_sandbox)
target_link_options(grader_worker PRIVATE -fsanitize=address,undefined LINKER:-z,now)
set_target_properties(grader_worker PROPERTIES OUTPUT_NAME worker ENABLE_EXPORTS ON
                      RUNTIME_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
