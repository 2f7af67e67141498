madder_layer(sim md_defs)
set(hardest $<$<CONFIG:RelWithDebInfo>:-O3>)
target_compile_options(md_sim PRIVATE ${hardest})

# The crowd's kernels are one source, compiled a second time for processors with AVX2.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  add_library(md_sim_avx2 OBJECT crowd/kernels.c)
  target_compile_options(md_sim_avx2 PRIVATE -mavx2 ${hardest})
  target_compile_definitions(md_sim_avx2 PRIVATE MD_KERNELS_AVX2)
  target_sources(md_sim PRIVATE $<TARGET_OBJECTS:md_sim_avx2>)
  target_compile_definitions(md_sim PRIVATE MD_HAVE_AVX2)
endif()
