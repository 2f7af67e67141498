add_library(md_test_range STATIC range.c)
target_link_libraries(md_test_range PUBLIC md_test_support)
madder_tests(md_test_range md_bot)
madder_slow_tests(base_pacing base_survival)
