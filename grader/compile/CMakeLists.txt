grader_library(compile grader_course grader_explain grader_toolchain)
grader_assets(assets build)
