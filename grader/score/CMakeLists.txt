grader_library(score grader_course)
