add_library(md_test_support STATIC expect.c fixture.c tampering.c)
target_link_libraries(md_test_support PUBLIC md_sim md_mod PkgConfig::CMOCKA m)
