grader_tests(run grader_compile grader_run)
add_dependencies(run_tests grader)
