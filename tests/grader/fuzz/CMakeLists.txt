# The checks supply each parser's words, so tracing comparisons would only slow the fuzzers down.
set(instrumented ${GRADER_SANITIZER_FLAGS} -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)

# The parsers are compiled again here, with coverage and sanitizers.
add_library(checked_parsers STATIC)
grader_defaults(checked_parsers)
target_compile_options(checked_parsers PRIVATE ${instrumented})
target_compile_definitions(checked_parsers PRIVATE _GLIBCXX_ASSERTIONS $<TARGET_PROPERTY:grader_layout,COMPILE_DEFINITIONS>)
target_link_options(checked_parsers INTERFACE ${GRADER_SANITIZER_FLAGS})
target_link_libraries(checked_parsers PUBLIC grader_model PkgConfig::icu PkgConfig::libarchive
                      PkgConfig::yaml_cpp absl::time)
# They are linted where they belong.
set_target_properties(checked_parsers PROPERTIES EXPORT_COMPILE_COMMANDS OFF UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(pattern IN ITEMS analysis/outline/* cohort/import/downloads/*
                         cohort/import/sheets/* kinds/calls/signature course/moment course/starter course/term_clock
                         harness/src/exceptions harness/src/relay harness/src/reply harness/src/show
                         harness/src/wire intake/* score/*lateness support/encoding/* support/file* support/hash
                         support/includes support/installation support/interrupt support/litter support/text
                         support/tokens similarity/code/* toolchain/layout/*)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/grader/${pattern}.cpp)
  string(REGEX MATCH "^[a-z]+" folder ${pattern})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
  target_sources(checked_parsers PRIVATE ${sources})
endforeach()

file(GLOB sources CONFIGURE_DEPENDS checks/*.cpp)
add_library(parser_checks STATIC ${sources})
grader_defaults(parser_checks)
# The decoders of replies are templates, so they are compiled with their check.
target_compile_options(parser_checks PRIVATE ${instrumented})
target_include_directories(parser_checks PUBLIC ${PROJECT_SOURCE_DIR}/tests/grader)
target_link_libraries(parser_checks PUBLIC checked_parsers)

grader_tests(fuzz parser_checks)

# grader_fuzzer(NAME RUNS): the program NAME_fuzzer drives check_NAME, and ctest gives it RUNS inputs.
function(grader_fuzzer name runs)
  add_executable(${name}_fuzzer driver/main.cpp)
  grader_defaults(${name}_fuzzer)
  target_compile_definitions(${name}_fuzzer PRIVATE CHECK=check_${name})
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name}_fuzzer PRIVATE parser_checks)
  set_target_properties(${name}_fuzzer PROPERTIES UNITY_BUILD OFF)
  add_test(NAME fuzz.${name}_fuzzer
           COMMAND ${name}_fuzzer -runs=${runs} -seed=1 -max_len=64 -len_control=0 -verbosity=0)
endfunction()

grader_fuzzer(signatures 600)
grader_fuzzer(dates 400)
grader_fuzzer(downloads 300)
grader_fuzzer(encodings 300)
grader_fuzzer(fragments 1000)
grader_fuzzer(lexers 600)
grader_fuzzer(likeness 3000)
grader_fuzzer(outline 1500)
grader_fuzzer(reply 20000)
grader_fuzzer(sheets 300)
