find_package(Threads REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(madder ${sources})
target_link_libraries(madder PRIVATE md_client md_scenario Threads::Threads)
set_target_properties(madder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

file(REAL_PATH ${PROJECT_BINARY_DIR} program_folder)
file(REAL_PATH ${PROJECT_SOURCE_DIR} source_folder)
file(RELATIVE_PATH mods_from_program ${program_folder} ${source_folder}/mods)
target_compile_definitions(madder PRIVATE MD_VERSION="${PROJECT_VERSION}"
                                          MD_MODS_FROM_PROGRAM="${mods_from_program}")
