# A library apart, so that the worker cannot map ICU.
pkg_check_modules(icu REQUIRED IMPORTED_TARGET GLOBAL icu-uc icu-i18n)
grader_library(encoding grader_support PkgConfig::icu)
