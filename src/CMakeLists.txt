file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

add_library(dewdrop_objects OBJECT ${sources})
set_target_properties(dewdrop_objects PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_compile_definitions(dewdrop_objects PRIVATE DEW_VERSION="${PROJECT_VERSION}")
target_include_directories(dewdrop_objects PRIVATE ../include .)
# Fused multiply-adds would make results differ between processors.
target_compile_options(dewdrop_objects PRIVATE -ffp-contract=off -fno-math-errno -Wno-psabi)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND NOT WIN32)
  target_compile_definitions(dewdrop_objects PRIVATE DEW_HAS_AVX2_KERNEL)
  set_source_files_properties(bubbles/solver/kernel_avx2.c PROPERTIES COMPILE_OPTIONS "-mavx2;-mtune=skylake-avx512")
endif()
if(CMAKE_USE_PTHREADS_INIT)
  target_compile_definitions(dewdrop_objects PRIVATE DEW_HAS_THREADS)
  set(threads Threads::Threads)
endif()

add_library(dewdrop_static STATIC $<TARGET_OBJECTS:dewdrop_objects>)
set_target_properties(dewdrop_static PROPERTIES OUTPUT_NAME dewdrop EXPORT_NAME static)
target_include_directories(dewdrop_static INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(dewdrop_static PUBLIC m ${threads})

add_library(dewdrop_shared SHARED $<TARGET_OBJECTS:dewdrop_objects>)
set_target_properties(dewdrop_shared PROPERTIES OUTPUT_NAME dewdrop EXPORT_NAME dewdrop
                      VERSION ${PROJECT_VERSION} SOVERSION 2)
target_link_libraries(dewdrop_shared PRIVATE m ${threads})

# The private headers, for the tests, the benchmarks and the trainer alone.
add_library(dewdrop_insides INTERFACE)
target_include_directories(dewdrop_insides INTERFACE .)
target_link_libraries(dewdrop_insides INTERFACE dewdrop_static)
