find_package(pugixml REQUIRED)
grader_library(report grader_explain grader_score grader_support pugixml::pugixml)
