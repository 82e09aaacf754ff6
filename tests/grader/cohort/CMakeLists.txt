grader_tests(cohort grader_cohort)
