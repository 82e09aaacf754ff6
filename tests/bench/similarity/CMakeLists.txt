add_executable(disguise chance.cpp code.cpp layout.cpp main.cpp names.cpp order.cpp padding.cpp rewrites.cpp
                        spelling.cpp statements.cpp)
grader_defaults(disguise)
target_compile_options(disguise PRIVATE -O0)  # It is not timed, and its inputs are tiny.
target_link_libraries(disguise PRIVATE grader_support)
