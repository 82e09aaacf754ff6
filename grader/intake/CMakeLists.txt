grader_library(intake grader_course grader_encoding PkgConfig::libarchive)
