add_custom_target(benchmarks)

function(add_benchmark name)
  add_executable(bench_${name} ${name}.c)
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY . OUTPUT_NAME ${name})
  target_link_libraries(bench_${name} PRIVATE app_system dewdrop_insides)
  add_dependencies(benchmarks bench_${name})
endfunction()

add_benchmark(snake)
add_benchmark(odds)
add_benchmark(routes)
add_benchmark(solver)

find_library(LIBTCOD tcod)
if(LIBTCOD)
  target_compile_definitions(bench_routes PRIVATE HAS_LIBTCOD)
  target_link_libraries(bench_routes PRIVATE ${LIBTCOD})
endif()
