grader_library(authoring grader_cohort grader_pipeline)
add_dependencies(grader_authoring grader_mutants grader_recorder)
grader_assets(new/template new)
grader_assets(survey/assets adopt)
