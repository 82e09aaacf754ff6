# The libraries that more than one folder uses. scripts/setup installs them.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(GTest REQUIRED)

set(GRADER_LLVM_ROOT /usr/lib/llvm-19 CACHE PATH "The LLVM that builds students' code and hosts the rules")

find_program(GRADER_MOLD mold REQUIRED)
add_link_options(-fuse-ld=mold LINKER:--as-needed)
