pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)
pkg_check_modules(MOD_FILES REQUIRED IMPORTED_TARGET libzip jansson libutf8proc expat zlib libzstd)
madder_layer(mod md_defs PkgConfig::LUA PkgConfig::MOD_FILES m)
