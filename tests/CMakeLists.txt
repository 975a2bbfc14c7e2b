function(add_script_test name)
  add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 300
    ENVIRONMENT "BIN=${PROJECT_BINARY_DIR}/bin;CC=${CMAKE_C_COMPILER}")
endfunction()

add_script_test(classic/bubbles)
add_script_test(classic/botanist)
