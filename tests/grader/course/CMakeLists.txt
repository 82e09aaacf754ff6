grader_tests(course grader_kinds)
