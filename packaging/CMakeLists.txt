# What `make install` puts where. Each component is one Debian package.
include(CMakePackageConfigHelpers)
set(data ${CMAKE_INSTALL_DATADIR})

# madder_printed(FILE FOLDER ARGUMENT...) installs what the program prints.
function(madder_printed file folder)
  add_custom_command(OUTPUT ${file} COMMAND madder ${ARGN} > ${file} DEPENDS madder VERBATIM)
  target_sources(printed PRIVATE ${file})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${folder})
endfunction()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS madder)
install(DIRECTORY ../mods DESTINATION ${data}/madder)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES ../README.md ../LICENSE TYPE DOC)
install(FILES madder.desktop madder-replay.desktop DESTINATION ${data}/applications)
install(FILES madder.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES madder.xml DESTINATION ${data}/mime/packages)
add_custom_target(printed ALL)
madder_printed(madder.6 ${CMAKE_INSTALL_MANDIR}/man6 manual)
madder_printed(madder ${data}/bash-completion/completions completion --shell bash)
madder_printed(_madder ${data}/zsh/site-functions completion --shell zsh)
madder_printed(madder.fish ${data}/fish/vendor_completions.d completion --shell fish)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
install(TARGETS madder_shared madder_static EXPORT madder-targets
        LIBRARY COMPONENT library NAMELINK_COMPONENT development
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/ TYPE INCLUDE)
# CMake strips no archive, and what is there for debuggers names this checkout.
install(CODE "if(CMAKE_INSTALL_DO_STRIP)
  execute_process(COMMAND \"${CMAKE_STRIP}\" --strip-debug --remove-section=.comment
    \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_LIBDIR}/libmadder.a\")
endif()")

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/madder)
set(base_mod ${data}/madder/mods/base)
configure_package_config_file(madder-config.cmake.in madder-config.cmake
                              INSTALL_DESTINATION ${package} PATH_VARS base_mod)
write_basic_package_version_file(madder-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT madder-targets NAMESPACE madder:: DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/madder-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/madder-config-version.cmake DESTINATION ${package})

string(REGEX REPLACE "[^/]+" .. up_to_prefix ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
get_target_property(outside madder_static INTERFACE_LINK_LIBRARIES)
list(JOIN outside " " outside)
configure_file(madder.pc.in madder.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/madder.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
