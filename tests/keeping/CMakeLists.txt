add_library(md_test_person STATIC person.c)
target_link_libraries(md_test_person PUBLIC md_test_menus md_test_disk)

madder_tests(md_test_person)
madder_slow_tests(keeping_crashes keeping_recent)
