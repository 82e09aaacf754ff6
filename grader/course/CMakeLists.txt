grader_library(scheme grader_model grader_support tomlplusplus::tomlplusplus)
