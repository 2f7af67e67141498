# libmadder, static and shared, from the same objects as the game.
find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(md_api OBJECT ${sources})
target_include_directories(md_api PRIVATE ${PROJECT_SOURCE_DIR}/include)

set(beneath md_replay md_mod md_run md_bot md_sim md_defs md_core)

add_library(madder_shared SHARED $<TARGET_OBJECTS:md_api>)
target_link_libraries(madder_shared PRIVATE ${beneath} Threads::Threads ${CMAKE_DL_LIBS})
# The number of the soname changes only if a program that works today would stop working.
set_target_properties(madder_shared PROPERTIES EXPORT_NAME madder SOVERSION 0
                                               VERSION ${PROJECT_VERSION})

# An archive has no hidden names, so the layers become one object, in which theirs are made local.
list(TRANSFORM beneath REPLACE .+ "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE archives)
add_custom_command(
  OUTPUT madder.o
  COMMAND ${CMAKE_LINKER} -r -o madder.o $<TARGET_OBJECTS:md_api> ${archives}
  COMMAND ${CMAKE_OBJCOPY} --localize-hidden madder.o
  DEPENDS md_api $<TARGET_OBJECTS:md_api> ${beneath}
  COMMAND_EXPAND_LISTS VERBATIM)
add_library(madder_static STATIC madder.o)
set_target_properties(madder_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)
set(outside ${MD_LUA_LDFLAGS} ${MD_FILES_LDFLAGS} ${MD_ZSTD_LDFLAGS} -pthread -ldl -lm)
list(REMOVE_DUPLICATES outside)
target_link_libraries(madder_static INTERFACE ${outside})

foreach(library madder_shared madder_static)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME madder
                                              LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                                              ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
add_library(madder::madder ALIAS madder_shared)
add_library(madder::static ALIAS madder_static)
