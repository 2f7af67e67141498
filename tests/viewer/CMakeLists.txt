add_library(md_test_films STATIC films.c)
target_link_libraries(md_test_films PUBLIC md_test_menus)

madder_tests(md_test_films md_test_support)
madder_huge_tests(viewer_memory)
