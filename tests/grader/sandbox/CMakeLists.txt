grader_tests(sandbox grader_sandbox)
target_link_options(sandbox_tests PRIVATE LINKER:--wrap=syscall)

add_executable(echo_zygote tools/echo_zygote.cpp)
grader_defaults(echo_zygote)
target_link_libraries(echo_zygote PRIVATE grader_sandbox)
target_compile_definitions(sandbox_tests PRIVATE ECHO_ZYGOTE="$<TARGET_FILE:echo_zygote>")
add_dependencies(sandbox_tests echo_zygote)
