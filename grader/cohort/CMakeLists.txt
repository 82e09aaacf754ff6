pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)
grader_library(cohort grader_intake grader_sandbox grader_score grader_html PkgConfig::yaml_cpp)
