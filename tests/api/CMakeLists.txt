# These see the library as any program does.
madder_tests(madder::madder pthread m)

add_executable(embed ${PROJECT_SOURCE_DIR}/examples/embed/embed.c)
target_link_libraries(embed PRIVATE madder::madder m)
add_test(NAME api_example COMMAND embed)
set_tests_properties(api_example PROPERTIES PASS_REGULAR_EXPRESSION "^tick [0-9]+: [a-z_]+ killed by")

# Sanitizers add names of their own.
if(NOT MADDER_SANITIZE)
  add_test(NAME api_names COMMAND sh tests/api/test_names.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
