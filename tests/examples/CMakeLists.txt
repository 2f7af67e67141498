madder_tests(md_test_support md_scenario)

file(GLOB manifests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/mods/examples/*/mod.json)
foreach(manifest ${manifests})
  get_filename_component(mod ${manifest} DIRECTORY)
  get_filename_component(id ${mod} NAME)
  add_test(NAME examples_${id}_check COMMAND madder mod check ${mod})
  add_test(NAME examples_${id}_test COMMAND madder mod test ${mod})
  set_tests_properties(examples_${id}_check examples_${id}_test
                       PROPERTIES FAIL_REGULAR_EXPRESSION "warning:")
endforeach()

# A mod reads nothing outside itself, so this one has a copy. Only the way to the picture differs.
add_test(NAME examples_toll_bridge_tileset
         COMMAND sh -c "sed 's|../../base/tiled/||' examples/toll_bridge/madder.tsx | diff - base/tiled/madder.tsx"
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/mods)

add_test(NAME examples_manual COMMAND sh tests/examples/manual.sh $<TARGET_FILE:madder>
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
madder_gl_tests(examples_manual)
madder_slow_tests(examples_manual)
