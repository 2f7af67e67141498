# Embeds every client/*/shaders/NAME as "shaders/NAME.h": its bytes and a final zero, to be included
# between the braces of a char array. Editing a shader runs this again.
file(GLOB shaders CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/*/shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${shaders})
foreach(shader ${shaders})
  get_filename_component(name ${shader} NAME)
  file(READ ${shader} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  file(CONFIGURE OUTPUT embedded/shaders/${name}.h CONTENT "${bytes}0\n")
endforeach()
target_include_directories(md_client PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
