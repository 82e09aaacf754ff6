set(harness ${PROJECT_SOURCE_DIR}/grader/harness/src)
grader_tests(harness grader_harness)
target_sources(harness_tests PRIVATE ${harness}/show.cpp)
