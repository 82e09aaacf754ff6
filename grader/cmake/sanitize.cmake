# With GRADER_SANITIZE, grader_defaults instruments each target. These are the exceptions.

# The target, and each of our libraries that it links however indirectly, is built without the sanitizers.
function(grader_uninstrumented target)
  set_target_properties(${target} PROPERTIES GRADER_SANITIZE OFF)
  get_target_property(libraries ${target} LINK_LIBRARIES)
  foreach(library IN LISTS libraries)
    if(library MATCHES "^(grader|harness)_")
      grader_uninstrumented(${library})
    endif()
  endforeach()
endfunction()

foreach(target IN ITEMS
        grader_plugin grader_mutants grader_names grader_tidy_module  # Clang and clang-tidy have no run time to offer them.
        grader_tidy_guard
        harness_suite harness_properties                 # Nor has a course's suite.
        grader_worker grader_watcher                     # Any report from it is taken to be the student's.
        grader_plain                                     # A plain build has no run time for them.
        analysis_tests)                                  # LLVM's allocator must be built as libclang-cpp's is.
  grader_uninstrumented(${target})
endforeach()
