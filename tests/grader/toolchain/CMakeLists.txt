grader_tests(toolchain)
