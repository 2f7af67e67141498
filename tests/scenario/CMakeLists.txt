madder_tests(md_test_program md_scenario)
add_test(NAME scenario_yard COMMAND madder mod test ${CMAKE_CURRENT_SOURCE_DIR}/yard)
add_test(NAME scenario_base COMMAND madder mod test)
