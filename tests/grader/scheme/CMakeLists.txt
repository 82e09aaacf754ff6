grader_tests(scheme grader_scheme)
