pkg_check_modules(libarchive REQUIRED IMPORTED_TARGET libarchive)
grader_library(intake grader_model grader_support PkgConfig::libarchive)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
target_sources(grader_intake PRIVATE ${sources})
