find_library(GRADER_CCTZ cctz REQUIRED)
grader_library(term grader_intake tomlplusplus::tomlplusplus ${GRADER_CCTZ})
