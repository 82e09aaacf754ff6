grader_library(report grader_model grader_support)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/html/CMakeLists.txt)
  add_subdirectory(html)
endif()
