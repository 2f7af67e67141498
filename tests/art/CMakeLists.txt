add_library(md_test_wall STATIC wall.c)
target_link_libraries(md_test_wall PUBLIC md_art md_test_support)
madder_tests(md_test_wall)
