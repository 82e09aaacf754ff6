pkg_check_modules(cmark REQUIRED IMPORTED_TARGET GLOBAL libcmark-gfm)
grader_library(course grader_encoding grader_layout grader_model tomlplusplus::tomlplusplus absl::time PkgConfig::cmark)
