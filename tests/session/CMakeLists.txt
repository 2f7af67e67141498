add_library(md_test_group STATIC ether.c group.c agreement.c)
target_link_libraries(md_test_group PUBLIC md_net md_test_program)

madder_tests(md_test_group)
