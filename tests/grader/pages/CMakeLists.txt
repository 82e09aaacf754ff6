grader_tests(pages grader_html grader_sandbox)
