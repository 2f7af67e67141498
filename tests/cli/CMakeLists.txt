pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
add_library(md_test_program STATIC program.c ${PROJECT_SOURCE_DIR}/src/cli/spacing.c
                                   ${PROJECT_SOURCE_DIR}/src/cli/statistics.c)
target_link_libraries(md_test_program PUBLIC md_test_process PkgConfig::JANSSON)
add_dependencies(md_test_program madder)

madder_tests(md_test_program)
madder_gl_tests(cli_replay_video cli_bench_frames)
madder_slow_tests(cli_replay_video cli_bench_frames)
