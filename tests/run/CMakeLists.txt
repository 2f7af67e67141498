madder_tests(md_test_support md_run)
