add_library(md_test_process STATIC process.c)
target_link_libraries(md_test_process PUBLIC md_client md_test_support)
target_compile_definitions(md_test_process PUBLIC MD_DRILL_MOD="${CMAKE_CURRENT_SOURCE_DIR}/drill")

madder_tests(md_test_process)
madder_gl_tests(client_hud client_painter client_shot client_tampered)
madder_slow_tests(client_shot)
target_link_libraries(test_client_shot PRIVATE md_test_program)
# The tests in tests/window share its cache. The user's own files are left alone.
set_property(TEST client_shot client_tampered APPEND PROPERTY ENVIRONMENT MADDER_HOME=${CMAKE_CURRENT_BINARY_DIR}/home)
