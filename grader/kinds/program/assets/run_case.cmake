# Runs PROGRAM (on SCRIPT, if there is one) with the file INPUT, and compares what it prints with NAME.out.
string(REGEX REPLACE "\\.in$" ".out" answer "${INPUT}")
file(READ "${INPUT}" input)
file(READ "${answer}" expected)
set(ENV{PERL_HASH_SEED} 0)
execute_process(COMMAND "${PROGRAM}" ${SCRIPT} INPUT_FILE "${INPUT}" TIMEOUT 20
                OUTPUT_VARIABLE output ERROR_VARIABLE errors RESULT_VARIABLE ending)

if(NOT "${errors}" STREQUAL "")
  set(fault "It wrote to standard error:\n${errors}")
elseif(NOT "${ending}" MATCHES "^[0-9]+$")
  set(fault "It ended with: ${ending}")
elseif(NOT "${output}" STREQUAL "${expected}")
  set(fault "It printed:\n${output}Expected:\n${expected}")
else()
  return()
endif()
message(NOTICE "Input:\n${input}${fault}")
message(FATAL_ERROR "The case failed.")
