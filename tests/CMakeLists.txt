pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
add_compile_definitions(MD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                        MD_PROGRAM="${PROJECT_BINARY_DIR}/madder")
include_directories(.)

# The usual linker would spend a quarter of the build on these two hundred programs.
include(CheckLinkerFlag)
foreach(linker lld gold)
  check_linker_flag(C -fuse-ld=${linker} have_${linker})
  if(have_${linker})
    add_link_options(-fuse-ld=${linker})
    break()
  endif()
endforeach()

# One program and one CTest entry for each test_*.c in the calling folder, linked with the arguments.
function(madder_tests)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB sources CONFIGURE_DEPENDS test_*.c)
  foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE test_ ${folder}_ name ${name})
    add_executable(test_${name} ${source})
    target_link_libraries(test_${name} PRIVATE PkgConfig::CMOCKA ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
  endforeach()
endfunction()

# Marks CTest entries that open OpenGL. Mesa leaks a few bytes, so they go without leak checks.
function(madder_gl_tests)
  set_property(TEST ${ARGN} APPEND PROPERTY LABELS gl)
  set_property(TEST ${ARGN} APPEND PROPERTY ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3
                                                        ASAN_OPTIONS=detect_leaks=0)
endfunction()

# Marks CTest entries that `make check` leaves out of its sanitizer run, and `make soak` puts in.
# They start first, so that no core is left with one at the end.
function(madder_slow_tests)
  set_property(TEST ${ARGN} APPEND PROPERTY LABELS slow)
  set_property(TEST ${ARGN} PROPERTY COST 100)
endfunction()

# Marks slow entries whose full size `make soak` runs in the build that ships, without sanitizers.
function(madder_huge_tests)
  set_property(TEST ${ARGN} APPEND PROPERTY LABELS slow huge)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  get_filename_component(folder ${suite} DIRECTORY)
  if(folder MATCHES "/fuzz$")
    add_subdirectory(${folder})
  else()
    add_subdirectory(${folder} ${only_if_needed})
  endif()
endforeach()
