find_library(GRADER_CCTZ cctz REQUIRED)
grader_library(course grader_model grader_support tomlplusplus::tomlplusplus ${GRADER_CCTZ})
