add_library(md_test_modder STATIC modder.c)
target_link_libraries(md_test_modder PUBLIC md_test_person)

madder_tests(md_test_modder)
