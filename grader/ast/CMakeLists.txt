# Clang's symbols come from whichever program loads the library: the compiler or clang-tidy.
file(GLOB sources CONFIGURE_DEPENDS *.cpp graph/*.cpp rules/*.cpp)
add_library(grader_ast STATIC ${sources})
grader_defaults(grader_ast)
target_link_libraries(grader_ast PUBLIC grader_model)
target_include_directories(grader_ast SYSTEM PUBLIC ${GRADER_LLVM_ROOT}/include)
# Clang's classes must be laid out as in the release build that hosts them.
target_compile_definitions(grader_ast PUBLIC NDEBUG)
# Reading Clang's headers costs more than compiling any file here, so every preset reads them once.
set_target_properties(grader_ast PROPERTIES UNITY_BUILD ON)

add_subdirectory(mutants)
add_subdirectory(plugin)
add_subdirectory(tidy)
