grader_tests(model grader_model)
