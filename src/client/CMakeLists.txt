pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(LETTERS REQUIRED IMPORTED_TARGET fribidi libutf8proc)

madder_layer(client md_mod md_art md_net md_profile md_replay PkgConfig::EPOXY PkgConfig::STB)
target_link_libraries(md_client PRIVATE PkgConfig::SDL2 PkgConfig::LETTERS)
# SDL.h would otherwise pull in every intrinsics header, which is slow to compile and to lint.
target_compile_definitions(md_client PRIVATE SDL_DISABLE_IMMINTRIN_H)
include(render/shaders.cmake)
