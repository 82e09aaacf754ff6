grader_library(kit grader_pipeline tomlplusplus::tomlplusplus)
grader_assets(templates kit)
configure_file(${PROJECT_SOURCE_DIR}/docs/students.md ${GRADER_SHARE_DIR}/kit/students.md COPYONLY)
