add_library(md_test_studio STATIC studio.c)
target_link_libraries(md_test_studio PUBLIC md_client md_test_support)
madder_tests(md_test_studio)
madder_gl_tests(render_places render_scene)
