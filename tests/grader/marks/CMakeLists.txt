grader_tests(marks grader_marks)
