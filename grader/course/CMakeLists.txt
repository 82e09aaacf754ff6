grader_library(course grader_encoding grader_layout grader_model tomlplusplus::tomlplusplus absl::time)
