find_package(Threads REQUIRED)
pkg_check_modules(STB REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
madder_layer(art md_defs Threads::Threads PkgConfig::STB PkgConfig::ZSTD)
