find_package(pugixml REQUIRED)
grader_library(report grader_explain grader_support pugixml::pugixml)
