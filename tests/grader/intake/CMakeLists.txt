grader_tests(intake grader_intake)
