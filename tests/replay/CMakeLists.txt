add_library(md_test_takes STATIC takes.c)
target_link_libraries(md_test_takes PUBLIC md_test_support md_replay)
add_executable(scribble scribble.c)
target_link_libraries(scribble PRIVATE md_test_takes)

add_library(md_test_forgery STATIC forgery.c)
target_link_libraries(md_test_forgery PUBLIC md_test_takes md_test_disk)
madder_tests(md_test_forgery)
madder_slow_tests(replay_bombs replay_commands replay_corpus)
