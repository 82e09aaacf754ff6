grader_tests(report grader_report)
