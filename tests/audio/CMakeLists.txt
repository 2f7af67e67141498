find_package(Threads REQUIRED)
add_library(md_test_listening STATIC listening.c)
target_link_libraries(md_test_listening PUBLIC md_client md_test_support)
madder_tests(md_test_listening md_test_program md_test_loading Threads::Threads)
