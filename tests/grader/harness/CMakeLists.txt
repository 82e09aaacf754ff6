set(harness ${PROJECT_SOURCE_DIR}/grader/harness/src)
grader_tests(harness grader_harness)
target_sources(harness_tests PRIVATE ${harness}/show.cpp)

add_executable(reply_fuzzer fuzz/reply_fuzzer.cpp ${harness}/exceptions.cpp ${harness}/relay.cpp ${harness}/reply.cpp
               ${harness}/show.cpp ${harness}/wire.cpp)
grader_defaults(reply_fuzzer)
target_compile_options(reply_fuzzer PRIVATE -O0 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_link_options(reply_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
add_test(NAME harness.ReplyFuzzer COMMAND reply_fuzzer -runs=100000 -seed=1 -max_len=256 -verbosity=0)
