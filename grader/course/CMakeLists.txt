grader_library(course grader_model grader_support tomlplusplus::tomlplusplus)
