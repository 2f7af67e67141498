find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.c)
# SCAFFOLD
if(NOT TARGET md_client)
  list(FILTER sources EXCLUDE REGEX "command_(play|shot)")
endif()
option(MADDER_NO_CLIENT "" OFF)
if(MADDER_NO_CLIENT)
  list(FILTER sources EXCLUDE REGEX "command_(play|shot)")
endif()
# END SCAFFOLD
add_executable(madder ${sources})
target_link_libraries(madder PRIVATE Threads::Threads)
foreach(layer client mod run defs) # SCAFFOLD
  if(TARGET md_${layer} AND NOT (MADDER_NO_CLIENT AND layer STREQUAL client))
    target_link_libraries(madder PRIVATE md_${layer})
  endif()
endforeach()
set_target_properties(madder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(REAL_PATH ${PROJECT_BINARY_DIR} program_folder)
file(REAL_PATH ${PROJECT_SOURCE_DIR} source_folder)
file(RELATIVE_PATH mods_from_program ${program_folder} ${source_folder}/mods)
target_compile_definitions(madder PRIVATE MD_VERSION="${PROJECT_VERSION}"
                                          MD_MODS_FROM_PROGRAM="${mods_from_program}")
