grader_tests(formats grader_report)
