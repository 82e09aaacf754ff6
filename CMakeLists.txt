cmake_minimum_required(VERSION 3.25)
project(grader VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Marks C++ coursework written in a functional style")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(grader/cmake/dependencies.cmake)
include(grader/cmake/targets.cmake)
include(grader/cmake/precompiled.cmake)
enable_testing()

add_subdirectory(grader)
add_subdirectory(tests)
include(grader/cmake/sanitize.cmake)
include(grader/cmake/packages.cmake)
