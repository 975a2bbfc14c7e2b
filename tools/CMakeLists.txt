add_executable(train train.c lessons.c optimiser.c)
set_target_properties(train PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_compile_options(train PRIVATE -march=native -ffp-contract=off -fno-math-errno)
target_link_libraries(train PRIVATE app_system dewdrop_insides)
