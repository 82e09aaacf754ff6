grader_library(kit grader_term grader_intake grader_model grader_support)
grader_assets(templates kit)
