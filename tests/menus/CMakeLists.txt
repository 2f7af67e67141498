add_library(md_test_menus STATIC driver.c)
target_link_libraries(md_test_menus PUBLIC md_test_process)

madder_tests(md_test_menus)
madder_gl_tests(menus_pictures)
madder_slow_tests(menus_layout menus_pictures)
add_dependencies(test_menus_pictures madder)
