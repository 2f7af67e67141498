foreach(name setup layers build)
  add_test(NAME scripts_${name} COMMAND sh tests/scripts/test_${name}.sh
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
