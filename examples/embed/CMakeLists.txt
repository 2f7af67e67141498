# Builds against an installed Madder, or with -DMADDER_REPOSITORY=URL fetches and builds it.
cmake_minimum_required(VERSION 3.20)
project(embed LANGUAGES C)

if(MADDER_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(madder GIT_REPOSITORY ${MADDER_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(madder)
else()
  find_package(madder 0.1 REQUIRED)
endif()

add_executable(embed embed.c)
target_link_libraries(embed PRIVATE madder::madder m)
