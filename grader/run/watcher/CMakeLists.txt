# What a worker loads in front of code that is being watched. It keeps its own copies of the library's templates,
# since the prelude's have the sanitizers' checks, and it reads memory that those would stop it at.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(grader_watcher MODULE ${sources})
grader_defaults(grader_watcher)
target_link_libraries(grader_watcher PRIVATE grader_harness)
target_link_options(grader_watcher PRIVATE LINKER:--exclude-libs,ALL LINKER:-Bsymbolic)
set_target_properties(grader_watcher PROPERTIES PREFIX "" OUTPUT_NAME watcher LIBRARY_OUTPUT_DIRECTORY ${GRADER_LIB_DIR}
                      CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
