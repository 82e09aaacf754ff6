add_executable(grader_recorder calls.cpp compiler.cpp main.cpp runs.cpp)
grader_defaults(grader_recorder)
target_link_libraries(grader_recorder PRIVATE grader_support nlohmann_json::nlohmann_json)
set_target_properties(grader_recorder PROPERTIES OUTPUT_NAME recorder RUNTIME_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
