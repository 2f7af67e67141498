add_library(md_test_group STATIC ether.c group.c)
target_link_libraries(md_test_group PUBLIC md_net)
add_library(md_test_agreement STATIC agreement.c)
target_link_libraries(md_test_agreement PUBLIC md_test_group md_test_program)

madder_tests(md_test_agreement)
madder_slow_tests(session_rollback)
