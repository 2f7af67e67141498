add_library(md_test_drawn STATIC drawn.c)
target_link_libraries(md_test_drawn PUBLIC md_test_loading md_test_process)
madder_tests(md_test_drawn)
