find_path(GRADER_MUSTACHE kainjow/mustache.hpp REQUIRED)
grader_library(html grader_report grader_intake)
target_include_directories(grader_html SYSTEM PRIVATE ${GRADER_MUSTACHE})
grader_assets(templates html)
