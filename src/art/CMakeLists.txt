find_package(Threads REQUIRED)
madder_layer(art md_defs Threads::Threads)
