add_library(md_test_loading STATIC loading.c mod_files.c)
target_link_libraries(md_test_loading PUBLIC md_test_support)
madder_tests(md_test_loading)
