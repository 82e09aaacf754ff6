grader_tests(course grader_course)
