find_package(Threads REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
madder_layer(art md_defs Threads::Threads PkgConfig::STB)
