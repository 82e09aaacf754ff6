# Links suites straight to a header under test, for ctest and debuggers. No style rule is checked this way.
# Include it after find_package(GTest).
include_guard(GLOBAL)
include(GoogleTest)

set(harness_sources checks complaint direct_main entries exceptions session show wire)
list(TRANSFORM harness_sources REPLACE ".+" "${CMAKE_CURRENT_LIST_DIR}/src/\\0.cpp")
add_library(harness_direct STATIC ${harness_sources})
set_target_properties(harness_direct PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_features(harness_direct PUBLIC cxx_std_20)
target_include_directories(harness_direct PUBLIC ${CMAKE_CURRENT_LIST_DIR}/..)
target_link_libraries(harness_direct PUBLIC GTest::gtest)

# harness_test(TARGET HEADER file.h CALLS file_calls.h SUITES test.cpp... [INCLUDES folder...] [PREFIX text]
#              [SOURCES file.cpp...] [ADAPTER_OPTIONS flag...])
# Makes the program TARGET, and a ctest test of each of its tests. Give absolute paths. SOURCES are linked
# in. ADAPTER_OPTIONS are for the one unit that includes the header, which needs only C++17.
function(harness_test target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "HEADER;CALLS;PREFIX" "SUITES;INCLUDES;SOURCES;ADAPTER_OPTIONS")
  set(adapter ${CMAKE_CURRENT_BINARY_DIR}/${target}_adapter.cpp)
  file(GENERATE OUTPUT ${adapter}
       CONTENT "#include \"${ARG_HEADER}\"\n#define HARNESS_ADAPTER\n#include \"${ARG_CALLS}\"\n")
  get_filename_component(calls_folder ${ARG_CALLS} DIRECTORY)
  get_filename_component(header_folder ${ARG_HEADER} DIRECTORY)
  add_executable(${target} ${adapter} ${ARG_SUITES} ${ARG_SOURCES})
  set_source_files_properties(${adapter} PROPERTIES COMPILE_OPTIONS "${ARG_ADAPTER_OPTIONS}")
  target_include_directories(${target} PRIVATE ${calls_folder} ${header_folder} ${ARG_INCLUDES})
  target_link_libraries(${target} PRIVATE harness_direct)
  gtest_discover_tests(${target} TEST_PREFIX "${ARG_PREFIX}" DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES TIMEOUT 60)
endfunction()
