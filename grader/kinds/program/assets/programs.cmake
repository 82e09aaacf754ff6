# Builds each program that you write, and makes a ctest test of each of its visible cases.

# add_program(QUESTION FILES file... [WITHOUT file...]) makes the program QUESTION, from those files and the given ones.
function(add_program question)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "FILES;WITHOUT")
  list(REMOVE_ITEM GIVEN_FILES "" ${ARG_WITHOUT})
  sources_to_compile(sources FILES ${ARG_FILES})
  add_whole_program(${question} ${sources})
  link_objects(${question} ${ARG_FILES})
endfunction()

# `case` is its path without an extension. `leeway` has any of WHITESPACE, CASE, PRINTED, EXIT, MERGE, diff with its
# options, and GRADER, if only the grader can judge an output that differs. `arguments` is CMake code, in which an empty argument survives.
function(add_case question name case leeway arguments)
  set(folder "${PROJECT_BINARY_DIR}/cases/${question}/${name}")
  set(data ${GIVEN_FILES})
  list(FILTER data EXCLUDE REGEX "${source_name}|\\.(h|hh|hpp|hxx)$")
  file(WRITE "${folder}.cmake" "
    set(case [=====[${kit}/${case}]=====])
    set(folder [=====[${folder}]=====])
    set(starter [=====[${kit}/starter/${ASSIGNMENT}]=====])
    set(data [=====[${data}]=====])
    set(leeway ${leeway})
    set(arguments [=====[${arguments}]=====])
    include([=====[${kit}/tests/run_program.cmake]=====])")
  add_test(NAME "${question}.${name}"
           COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:${question}>" -P "${folder}.cmake")
  set_tests_properties("${question}.${name}" PROPERTIES SKIP_REGULAR_EXPRESSION "Only the grader can judge")
endfunction()
