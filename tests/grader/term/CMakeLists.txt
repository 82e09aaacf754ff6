grader_tests(term grader_term)
