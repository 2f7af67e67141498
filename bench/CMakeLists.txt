# Chipmunk has no pkg-config file.
find_library(CHIPMUNK chipmunk REQUIRED)
add_executable(peer peer.c)
target_link_libraries(peer PRIVATE ${CHIPMUNK} m)

add_executable(bench_continue continue.c)
target_link_libraries(bench_continue PRIVATE md_client)

add_executable(bench_replay replay.c)
target_link_libraries(bench_replay PRIVATE md_replay md_mod)
target_compile_definitions(bench_replay PRIVATE MD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(bench_online online.c relay.c ../tests/session/ether.c ../tests/session/group.c
                            ../src/cli/statistics.c)
target_include_directories(bench_online PRIVATE ../tests)
target_link_libraries(bench_online PRIVATE md_client)
