include(GoogleTest)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)

add_subdirectory(grader)
include(assignments.cmake)
add_subdirectory(bench)
add_subdirectory(lint)
