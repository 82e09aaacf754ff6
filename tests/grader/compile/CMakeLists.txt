grader_tests(compile grader_compile)
add_dependencies(compile_tests grader)
