madder_tests(md_test_loading md_run)
