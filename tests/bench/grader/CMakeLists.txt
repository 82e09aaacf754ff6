add_executable(grader_bench stages_bench.cpp)
grader_defaults(grader_bench)
target_compile_options(grader_bench PRIVATE -O0)  # All that is timed is in the libraries.
target_compile_definitions(grader_bench PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(grader_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests/grader)
target_link_libraries(grader_bench PRIVATE grader_pipeline grader_report benchmark::benchmark_main)
add_dependencies(grader_bench grader)
