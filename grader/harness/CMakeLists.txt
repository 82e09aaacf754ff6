find_package(rapidcheck REQUIRED)

# What both the grader and the worker need.
add_library(grader_harness STATIC src/wire.cpp src/reply.cpp src/relay.cpp)
grader_defaults(grader_harness)

# The grader links these into an assignment's suites. Properties stand apart, so that kits need no RapidCheck.
add_library(harness_suite STATIC src/checks.cpp src/complaint.cpp src/exceptions.cpp src/opened_files.cpp
            src/relay.cpp src/relay_main.cpp src/reply.cpp src/session.cpp src/show.cpp src/wire.cpp)
add_library(harness_properties STATIC src/properties.cpp)
target_link_libraries(harness_properties PUBLIC rapidcheck)
foreach(library harness_suite harness_properties)
  grader_defaults(${library})
  set_target_properties(${library} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${GRADER_LIB_DIR})
endforeach()

include(harness.cmake)
set_target_properties(harness_direct PROPERTIES EXCLUDE_FROM_ALL ON)

grader_assets(. include/harness *.h *.cpp *.cmake)
