add_library(md_test_couch STATIC couch.c)
target_link_libraries(md_test_couch PUBLIC md_client md_test_support)

madder_tests(md_test_couch)
