grader_library(kit grader_course grader_intake grader_model grader_support)
grader_assets(templates kit)
