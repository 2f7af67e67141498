madder_tests(md_test_support)
# At full size these take the longest, so they must start first.
set_tests_properties(sim_soak sim_folds sim_random_mods PROPERTIES COST 100)
