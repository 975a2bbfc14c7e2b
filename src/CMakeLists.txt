file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(dewdrop_static STATIC ${sources})
set_target_properties(dewdrop_static PROPERTIES OUTPUT_NAME dewdrop C_VISIBILITY_PRESET hidden
                      POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(dewdrop_static PRIVATE DEW_VERSION="${PROJECT_VERSION}")
target_include_directories(dewdrop_static PUBLIC ${PROJECT_SOURCE_DIR}/include .)
# Fused multiply-adds would make results differ between processors.
target_compile_options(dewdrop_static PRIVATE -ffp-contract=off -fno-math-errno -Wno-psabi)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  target_compile_definitions(dewdrop_static PUBLIC DEW_HAS_AVX2_KERNEL)
  set_source_files_properties(bubbles/solver/avx2.c PROPERTIES COMPILE_OPTIONS
                              "-mavx2;-mtune=skylake-avx512")
endif()
target_link_libraries(dewdrop_static PUBLIC m)
if(CMAKE_USE_PTHREADS_INIT)
  target_compile_definitions(dewdrop_static PRIVATE DEW_HAS_THREADS)
  target_link_libraries(dewdrop_static PUBLIC Threads::Threads)
endif()
