grader_library(model grader_support nlohmann_json::nlohmann_json)
