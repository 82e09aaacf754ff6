grader_tests(kinds grader_pipeline grader_report)
add_dependencies(kinds_tests grader)
