add_library(md_test_range STATIC range.c)
target_link_libraries(md_test_range PUBLIC md_test_support)
madder_tests(md_test_range md_bot)
target_sources(test_base_horde PRIVATE ${PROJECT_SOURCE_DIR}/src/cli/spacing.c
                                       ${PROJECT_SOURCE_DIR}/src/cli/statistics.c)
target_link_libraries(test_base_horde PRIVATE md_client)
madder_slow_tests(base_pacing base_survival)
madder_huge_tests(base_horde)
