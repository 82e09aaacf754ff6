# Bottom to top: a folder includes only those before it.
foreach(folder support model harness sandbox ast scheme intake build trial marks grading report cohort authoring cli)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
