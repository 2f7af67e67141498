cmake_minimum_required(VERSION 3.20)
project(madder VERSION 0.1.0 LANGUAGES C)

option(MADDER_WERROR "Treat warnings as errors" OFF)
option(MADDER_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(MADDER_TESTS "Build the tests" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The first two keep floating point to the same bits on every platform.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wconversion -Wshadow
                    -Wstrict-prototypes -Wmissing-prototypes)
if(MADDER_WERROR)
  add_compile_options(-Werror)
endif()
if(MADDER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
include_directories(src)
find_package(PkgConfig REQUIRED)

# One static library, md_NAME, from every C file under the calling folder.
function(madder_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  add_library(md_${name} STATIC ${sources})
  target_link_libraries(md_${name} PUBLIC ${ARGN})
endfunction()

foreach(layer core defs sim bot run mod art client cli)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${layer}/CMakeLists.txt)
    add_subdirectory(src/${layer})
  endif()
endforeach()

if(MADDER_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
