pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.37)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
madder_layer(profile md_replay PkgConfig::SQLITE PkgConfig::SODIUM PkgConfig::UTF8PROC m)
