# ID_bench.cpp times the solution of assignment ID. `grader kit` hands the same file to students.
find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS sources)
  get_filename_component(program ${source} NAME_WE)
  string(REGEX REPLACE "_bench$" "" id ${program})
  add_executable(${program} ${source})
  target_include_directories(${program} PRIVATE ${PROJECT_SOURCE_DIR}/solutions/${id} ${PROJECT_SOURCE_DIR}/starter/${id})
  target_compile_options(${program} PRIVATE -O2 -Wall -Wextra)
  target_link_libraries(${program} PRIVATE benchmark::benchmark)
endforeach()

add_subdirectory(grader)
add_subdirectory(similarity)
