madder_tests(md_art md_test_support)
