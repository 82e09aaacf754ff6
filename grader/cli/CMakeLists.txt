find_package(CLI11 REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(grader ${sources})
grader_defaults(grader)
grader_reuse(grader model_headers)
target_link_libraries(grader PRIVATE
  CLI11::CLI11
  grader_authoring
  grader_cohort
  grader_desk
  grader_pipeline
  grader_kit
  grader_report
  grader_similarity
)
add_dependencies(grader grader_plugin grader_worker harness_properties harness_suite)
