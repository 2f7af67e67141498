pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.37)
madder_layer(profile md_sim PkgConfig::SQLITE m)
