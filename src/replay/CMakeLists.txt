pkg_check_modules(MD_ZSTD REQUIRED IMPORTED_TARGET libzstd)
madder_layer(replay md_run PkgConfig::MD_ZSTD)
