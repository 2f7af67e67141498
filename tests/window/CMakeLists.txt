pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)

add_library(md_test_desktop STATIC desktop.c game.c virtual_pad.c)
target_link_libraries(md_test_desktop PUBLIC md_test_process PkgConfig::SDL2)
target_compile_definitions(md_test_desktop PUBLIC SDL_DISABLE_IMMINTRIN_H
                                                  MD_SHARED_HOME="${PROJECT_BINARY_DIR}/tests/client/home")

madder_tests(md_test_desktop)
madder_gl_tests(window_journey window_online window_pitfalls window_platform window_program window_viewer)
add_dependencies(test_window_viewer madder)
add_dependencies(test_window_program madder)
add_dependencies(test_window_online madder)
madder_slow_tests(window_online)
