pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
madder_layer(replay md_run PkgConfig::ZSTD)
