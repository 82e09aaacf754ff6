# The libraries that more than one folder uses. scripts/setup installs them.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(absl REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(GTest REQUIRED)

# The rules are a plugin of Clang's, so students' code is built by the LLVM that builds the grader.
file(REAL_PATH ${CMAKE_CXX_COMPILER} compiler)
cmake_path(SET llvm_root NORMALIZE ${compiler}/../..)
string(REGEX REPLACE "/$" "" llvm_root ${llvm_root})
set(GRADER_LLVM_ROOT ${llvm_root} CACHE PATH "The LLVM that builds students' code and hosts the rules")
file(STRINGS ${GRADER_LLVM_ROOT}/include/clang/Basic/Version.inc version REGEX "CLANG_VERSION_MAJOR ")
string(REGEX MATCH "[0-9]+" GRADER_LLVM_VERSION "${version}")

find_program(GRADER_MOLD mold REQUIRED)
add_link_options(-fuse-ld=mold LINKER:--as-needed)
