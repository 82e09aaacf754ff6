grader_tests(similarity grader_similarity grader_desk grader_sandbox)
target_sources(similarity_tests PRIVATE ../cohort/small_class.cpp)
add_dependencies(similarity_tests grader)
