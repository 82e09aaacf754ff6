# The build folder is laid out like an installation, so the grader finds its parts the same way in both.
set(GRADER_LIB_DIR ${PROJECT_BINARY_DIR}/lib/grader)
set(GRADER_SHARE_DIR ${PROJECT_BINARY_DIR}/share/grader)

option(GRADER_UNITY "Compile each folder as one translation unit" OFF)
option(GRADER_SANITIZE "Build the grader and its tests with AddressSanitizer and UBSan" OFF)
set(GRADER_SANITIZER_FLAGS -O0 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)

# The warnings, include root, unity setting and sanitizers of all the project's own code.
function(grader_defaults target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow -Werror
                         -Wno-missing-field-initializers -Wno-missing-designated-field-initializers
                         -Wno-deprecated-declarations)  # libstdc++ 12 trips this itself, in stable_sort.
  # Inlining only the smallest functions takes a quarter off the build's time, and off the programs' size.
  target_compile_options(${target} PRIVATE "SHELL:-mllvm -inline-threshold=15" "SHELL:-mllvm -inlinehint-threshold=15")
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/grader)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRADER_UNITY} UNITY_BUILD_BATCH_SIZE 0
                        GRADER_SANITIZE ${GRADER_SANITIZE})
  set(sanitizers "$<$<BOOL:$<TARGET_PROPERTY:GRADER_SANITIZE>>:${GRADER_SANITIZER_FLAGS}>")
  target_compile_options(${target} PRIVATE "${sanitizers}")
  target_link_options(${target} PRIVATE "${sanitizers}")
endfunction()

# grader_library(NAME [LIBRARY...]): the library grader_NAME, of every .cpp in or below this folder. A subfolder
# with a CMakeLists.txt of its own is added as such, and one named assets is not compiled.
function(grader_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  file(GLOB apart RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
  list(TRANSFORM apart REPLACE "/.*" "")
  list(FILTER sources EXCLUDE REGEX "(^|/)assets/")
  foreach(folder IN LISTS apart)
    list(FILTER sources EXCLUDE REGEX "^${folder}/")
  endforeach()
  add_library(grader_${name} STATIC ${sources})
  grader_defaults(grader_${name})
  if(name MATCHES "^(support|encoding|model|sandbox|layout)$")
    grader_reuse(grader_${name} common_headers)
  else()
    grader_reuse(grader_${name} model_headers)
  endif()
  target_link_libraries(grader_${name} PUBLIC ${ARGN})
  foreach(folder IN LISTS apart)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# grader_assets(FOLDER DESTINATION [PATTERN...]): files read at run time, copied to share/grader/DESTINATION.
function(grader_assets folder destination)
  set(patterns ${ARGN})
  if(NOT patterns)
    set(patterns *)
  endif()
  get_filename_component(folder ${folder} ABSOLUTE)
  list(TRANSFORM patterns PREPEND ${folder}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${folder} ${patterns})
  foreach(file IN LISTS files)
    configure_file(${folder}/${file} ${GRADER_SHARE_DIR}/${destination}/${file} COPYONLY)
  endforeach()
endfunction()
