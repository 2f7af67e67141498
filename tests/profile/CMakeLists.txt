add_library(md_test_disk STATIC disk.c)
target_link_libraries(md_test_disk PUBLIC md_test_program md_profile)
madder_tests(md_test_disk)
