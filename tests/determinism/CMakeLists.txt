add_executable(driver driver.c)
target_link_libraries(driver PRIVATE md_run)
add_executable(rerun rerun.c)
target_link_libraries(rerun PRIVATE md_run)

if(NOT MADDER_ENGINE_ONLY)
  add_executable(pack pack.c)
  target_link_libraries(pack PRIVATE md_mod)
  add_executable(unpack unpack.c)
  target_link_libraries(unpack PRIVATE md_replay)
  add_test(NAME determinism COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/compare.sh slice
                                    ${PROJECT_BINARY_DIR})
  madder_slow_tests(determinism)
endif()
