pkg_search_module(MD_LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)
pkg_check_modules(MD_FILES REQUIRED IMPORTED_TARGET libzip jansson libutf8proc expat zlib libzstd)
madder_layer(mod md_defs PkgConfig::MD_LUA PkgConfig::MD_FILES m)

# The base mod is found from the program or library: where it is installed, or by this link.
set(data ${CMAKE_INSTALL_FULL_DATADIR}/madder)
file(RELATIVE_PATH from_programs ${CMAKE_INSTALL_FULL_BINDIR} ${data})
file(RELATIVE_PATH from_libraries ${CMAKE_INSTALL_FULL_LIBDIR} ${data})
set_property(SOURCE base.c PROPERTY COMPILE_DEFINITIONS MD_DATA_FROM_PROGRAMS="${from_programs}"
                                                        MD_DATA_FROM_LIBRARIES="${from_libraries}")
file(REAL_PATH ${PROJECT_BINARY_DIR} build_folder)
file(REAL_PATH ${PROJECT_SOURCE_DIR} source_folder)
if(NOT build_folder STREQUAL source_folder)
  file(RELATIVE_PATH mods ${build_folder} ${source_folder}/mods)
  file(CREATE_LINK ${mods} ${PROJECT_BINARY_DIR}/mods SYMBOLIC)
endif()
