madder_tests(md_test_menus md_test_group)
target_sources(test_online_app PRIVATE party.c turf.c)
