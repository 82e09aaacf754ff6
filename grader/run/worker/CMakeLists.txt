# What runs beside the student's code, however that was built.
set(harness ${PROJECT_SOURCE_DIR}/grader/harness/src)
add_library(grader_beside OBJECT call_server.cpp callers.cpp entered_functions.cpp ordinary.cpp printing.cpp
            suite.cpp throw_site.cpp ${harness}/entries.cpp ${harness}/exceptions.cpp)
grader_defaults(grader_beside)
target_link_libraries(grader_beside PUBLIC grader_harness grader_support)

# The sanitizers' run time is linked into the program, for the code that it loads. This code is not instrumented.
add_library(grader_worker_code OBJECT exits.cpp failed_reads.cpp leaks.cpp program.cpp quiet_output.cpp worker.cpp)
grader_defaults(grader_worker_code)
target_link_libraries(grader_worker_code PUBLIC grader_harness grader_sandbox)

add_executable(grader_worker)
grader_defaults(grader_worker)
target_link_libraries(grader_worker PRIVATE grader_worker_code grader_beside)
target_link_options(grader_worker PRIVATE -fsanitize=address,undefined LINKER:-z,now)
set_target_properties(grader_worker PROPERTIES OUTPUT_NAME worker ENABLE_EXPORTS ON
                      RUNTIME_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})

# The same as a library, to be linked with a test framework.
add_library(grader_worker_library MODULE)
target_link_libraries(grader_worker_library PRIVATE grader_worker_code grader_beside)
target_link_options(grader_worker_library PRIVATE LINKER:-z,now)
set_target_properties(grader_worker_library PROPERTIES PREFIX "" OUTPUT_NAME worker
                      LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})

add_library(grader_plain MODULE plain.cpp)
grader_defaults(grader_plain)
target_link_libraries(grader_plain PRIVATE grader_beside)
set_target_properties(grader_plain PROPERTIES PREFIX "" OUTPUT_NAME plain LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
add_dependencies(grader_worker grader_worker_library grader_plain grader_watcher)
