pkg_check_modules(cmark REQUIRED IMPORTED_TARGET GLOBAL libcmark-gfm)
grader_library(authoring grader_pipeline PkgConfig::cmark)
add_dependencies(grader_authoring grader_mutants grader_names)
grader_assets(new/template new)
