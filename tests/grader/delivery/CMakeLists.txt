find_package(yaml-cpp REQUIRED)
grader_tests(delivery grader_sandbox grader_support nlohmann_json::nlohmann_json yaml-cpp)
add_dependencies(delivery_tests grader grader_tidy_module drivers)
