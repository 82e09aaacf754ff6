grader_library(kit grader_pipeline)
grader_assets(templates kit)
