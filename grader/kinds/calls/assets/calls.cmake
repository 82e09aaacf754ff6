# Builds the visible tests that reach your functions through calls.

# The program STEM_test runs the visible tests of STEM.h, which is compiled as C++ of that `standard`. The rest of
# the arguments are your other files for it.
function(add_visible_tests header standard)
  find_package(GTest REQUIRED)
  include("${kit}/tests/harness/harness.cmake")
  get_filename_component(stem "${header}" NAME_WLE)
  set(calls "${assignment_tests}/${stem}_calls.h")
  sources_to_compile(sources FILES ${ARGN} USERS "${PROJECT_SOURCE_DIR}/${header}" "${calls}")
  harness_test(${stem}_test HEADER "${PROJECT_SOURCE_DIR}/${header}" CALLS "${calls}"
               SUITES "${assignment_tests}/visible/${stem}_test.cpp" INCLUDES "${assignment_tests}/visible"
               SOURCES ${sources} ADAPTER_OPTIONS "${CMAKE_CXX${standard}_${dialect}_COMPILE_OPTION}")
  compile_as_marked(${stem}_test)
  catch_undefined_behaviour(${stem}_test ${LEAKS_COUNT})
endfunction()
