# Has CMake build with the bundle's compiler and test frameworks: cmake -B build --toolchain THIS-FILE
file(REAL_PATH "${CMAKE_CURRENT_LIST_FILE}" this_file)
cmake_path(SET tools NORMALIZE "${this_file}/../../../lib/grader/toolchain")
set(CMAKE_CXX_COMPILER "${tools}/bin/clang++")
list(APPEND CMAKE_PREFIX_PATH "${tools}")
