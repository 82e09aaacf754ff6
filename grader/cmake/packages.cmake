# Installation and Debian packages. The component `grader` is safe for students. The component `staff` adds
# this course, with its solutions and hidden tests, and is installed only when it is named.

add_dependencies(grader grader_tidy_guard)  # Marking loads it, so whatever builds the grader must build it too.
install(TARGETS grader RUNTIME DESTINATION bin COMPONENT grader)
install(PROGRAMS scripts/mark-on-slurm DESTINATION bin RENAME grader-slurm COMPONENT grader)
install(DIRECTORY ${GRADER_LIB_DIR} DESTINATION lib COMPONENT grader USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${GRADER_SHARE_DIR} DESTINATION share COMPONENT grader)
install(FILES docs/students.md docs/rules.md DESTINATION share/doc/grader COMPONENT grader)

install(DIRECTORY handouts starter solutions tests DESTINATION share/grader/course COMPONENT staff EXCLUDE_FROM_ALL
        REGEX "/tests/(grader|bench/grader)$" EXCLUDE
        REGEX "/tests/(CMakeLists\\.txt|assignments\\.cmake|bench/CMakeLists\\.txt)$" EXCLUDE)
install(DIRECTORY docs/ DESTINATION share/doc/grader-staff COMPONENT staff EXCLUDE_FROM_ALL)

set(GRADER_MAINTAINER "Course staff <staff@example.org>" CACHE STRING "The Maintainer field of the packages")

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT ${GRADER_MAINTAINER})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_COMPONENTS_ALL grader staff)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)

set(CPACK_DEBIAN_GRADER_PACKAGE_NAME grader)
set(CPACK_DEBIAN_GRADER_DESCRIPTION "The grader alone. It holds no course, so it is safe for students.")
# Shared libraries are found from the programs. These are what the grader starts, or builds students' code with.
set(CPACK_DEBIAN_GRADER_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GRADER_PACKAGE_DEPENDS
    "binutils, clang-${GRADER_LLVM_VERSION}, clang-tidy-${GRADER_LLVM_VERSION}, g++, libclang-rt-${GRADER_LLVM_VERSION}-dev, libgmock-dev, libgtest-dev, mold, perl, tzdata")
set(CPACK_DEBIAN_GRADER_PACKAGE_RECOMMENDS "catch2, doctest-dev, librapidcheck-dev")
set(CPACK_DEBIAN_GRADER_PACKAGE_SUGGESTS "bubblewrap, cmake, git, libbenchmark-dev")

set(CPACK_DEBIAN_STAFF_PACKAGE_NAME grader-staff)
set(CPACK_DEBIAN_STAFF_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_STAFF_DESCRIPTION "The default course, with solutions and hidden tests. Keep it from students.")
set(CPACK_DEBIAN_STAFF_PACKAGE_DEPENDS "grader (>= ${PROJECT_VERSION}), librapidcheck-dev")

include(CPack)
