add_library(md_test_menus STATIC driver.c)
target_link_libraries(md_test_menus PUBLIC md_client md_test_support)

madder_tests(md_test_menus)
madder_slow_tests(menus_layout)
