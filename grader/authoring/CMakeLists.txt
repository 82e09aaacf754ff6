add_subdirectory(kit)

file(GLOB sources CONFIGURE_DEPENDS new/*.cpp verify/*.cpp)
add_library(grader_authoring STATIC ${sources})
grader_defaults(grader_authoring)
target_link_libraries(grader_authoring PUBLIC
                      grader_build grader_grading grader_intake grader_sandbox grader_scheme grader_support)
add_dependencies(grader_authoring grader_mutants)

grader_assets(new/template new)
