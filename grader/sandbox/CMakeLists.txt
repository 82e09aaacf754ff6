pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
grader_library(sandbox grader_support PkgConfig::seccomp ${CMAKE_DL_LIBS})
