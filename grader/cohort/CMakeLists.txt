find_library(GRADER_LIBCSV csv REQUIRED)
pkg_check_modules(yaml_cpp REQUIRED IMPORTED_TARGET GLOBAL yaml-cpp)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(grader_cohort STATIC ${sources})
grader_defaults(grader_cohort)
target_link_libraries(grader_cohort PUBLIC grader_intake grader_term grader_html PkgConfig::yaml_cpp ${GRADER_LIBCSV})
