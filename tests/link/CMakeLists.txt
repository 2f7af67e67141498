madder_tests(md_net md_test_support)
