grader_tests(desk grader_desk grader_sandbox httplib)
target_sources(desk_tests PRIVATE ../cohort/small_class.cpp)
add_dependencies(desk_tests grader)
