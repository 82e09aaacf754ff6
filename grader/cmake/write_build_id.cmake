# Run with -P. Stored results name the build that made them, so any change to the source means a regrade.
file(GLOB_RECURSE files ${SOURCE}/*)
foreach(file IN LISTS files)
  file(SHA256 ${file} digest)
  string(APPEND digests ${digest})
endforeach()
string(SHA256 digest "${digests}")
string(SUBSTRING ${digest} 0 12 digest)
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "${VERSION}+${digest}\n")
