find_package(pugixml REQUIRED)
grader_library(report grader_model grader_support pugixml::pugixml)
