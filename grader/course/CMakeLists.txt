find_library(GRADER_CCTZ cctz REQUIRED)
grader_library(course grader_encoding grader_model tomlplusplus::tomlplusplus ${GRADER_CCTZ})
