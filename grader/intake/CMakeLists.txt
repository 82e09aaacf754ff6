grader_library(intake grader_course PkgConfig::icu PkgConfig::libarchive)
