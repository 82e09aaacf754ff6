grader_tests(score grader_score)
