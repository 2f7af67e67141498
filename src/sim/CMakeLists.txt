madder_layer(sim md_defs)
set(hardest $<$<CONFIG:RelWithDebInfo>:-O3> -fno-stack-protector)
target_compile_options(md_sim PRIVATE ${hardest})

# The crowd's kernels are one source, compiled again for each wider vector that a processor may have.
function(madder_kernels name)
  add_library(md_sim_${name} OBJECT crowd/kernels/kernels.c)
  target_compile_options(md_sim_${name} PRIVATE ${ARGN} ${hardest})
  target_compile_definitions(md_sim_${name} PRIVATE MD_KERNELS=md_kernels_${name})
  target_sources(md_sim PRIVATE $<TARGET_OBJECTS:md_sim_${name}>)
endfunction()

if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  madder_kernels(avx2 -mavx2)
  madder_kernels(avx512 -mavx512f -mavx512dq)
  target_compile_definitions(md_sim PRIVATE MD_HAVE_AVX)
endif()
