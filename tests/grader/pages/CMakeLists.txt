grader_tests(pages grader_desk grader_sandbox httplib)
target_sources(pages_tests PRIVATE ../cohort/small_class.cpp)
add_dependencies(pages_tests grader)
