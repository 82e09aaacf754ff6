grader_library(kinds grader_compile grader_intake grader_run)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */assets)
foreach(folder IN LISTS folders)
  get_filename_component(kind ${folder} DIRECTORY)
  grader_assets(${folder} kinds/${kind})
endforeach()
