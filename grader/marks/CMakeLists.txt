grader_library(marks grader_model)
