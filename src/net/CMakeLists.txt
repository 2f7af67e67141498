pkg_check_modules(WIRE REQUIRED IMPORTED_TARGET libenet libsodium)
find_package(Threads REQUIRED)
madder_layer(net md_replay PkgConfig::WIRE Threads::Threads)
