grader_tests(sandbox grader_sandbox)
