# The sanitizers' run time is linked into the program, for the code that it loads. This code is not instrumented.
set(harness ${PROJECT_SOURCE_DIR}/grader/harness/src)
add_library(grader_worker_code OBJECT entered_functions.cpp leaks.cpp linked_test.cpp program.cpp quiet_output.cpp
            throw_site.cpp worker.cpp ${harness}/entries.cpp ${harness}/exceptions.cpp)
grader_defaults(grader_worker_code)
target_link_libraries(grader_worker_code PUBLIC grader_harness grader_sandbox)

add_executable(grader_worker exits.cpp main.cpp refusals.cpp)
grader_defaults(grader_worker)
target_link_libraries(grader_worker PRIVATE grader_worker_code)
target_link_options(grader_worker PRIVATE -fsanitize=address,undefined LINKER:-z,now)
set_target_properties(grader_worker PROPERTIES OUTPUT_NAME worker ENABLE_EXPORTS ON
                      RUNTIME_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})

# The same as a library, to be linked with a test framework.
add_library(grader_worker_library MODULE)
target_link_libraries(grader_worker_library PRIVATE grader_worker_code)
target_link_options(grader_worker_library PRIVATE LINKER:-z,now)
set_target_properties(grader_worker_library PROPERTIES PREFIX "" OUTPUT_NAME worker
                      LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
add_dependencies(grader_worker grader_worker_library)
