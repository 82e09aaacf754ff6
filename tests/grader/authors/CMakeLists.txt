grader_tests(authors grader_authoring)
add_dependencies(authors_tests grader)
