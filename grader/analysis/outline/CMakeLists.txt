# A library apart, which needs no Clang, so that the grader itself can outline a file.
grader_library(outline grader_model grader_support)
