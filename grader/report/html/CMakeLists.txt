grader_library(html grader_report grader_intake)
grader_assets(templates html)
