cmake_minimum_required(VERSION 3.25)
project(dewdrop VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Bubble Breaker and the Botanist's Forest")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set_property(GLOBAL PROPERTY RULE_MESSAGES OFF)
set_property(GLOBAL PROPERTY TARGET_MESSAGES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -pedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes)

foreach(exercise bubbles botanist)
  add_executable(${exercise} classic/${exercise}.c)
  set_target_properties(${exercise} PROPERTIES C_STANDARD 99)
endforeach()

include(GNUInstallDirs)
find_package(PkgConfig QUIET)
find_package(Threads)

# Sets NAME_FOUND and makes PkgConfig::NAME, or says what must go without it.
macro(look_for name module what)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${module})
  endif()
  if(NOT ${name}_FOUND)
    message(NOTICE "Leaving out ${what}: ${module} or pkg-config is missing. 'make deps' installs it.")
  endif()
endmacro()

add_subdirectory(src)
add_subdirectory(app)
add_subdirectory(packaging)
add_subdirectory(bench EXCLUDE_FROM_ALL)
add_subdirectory(tools EXCLUDE_FROM_ALL)

enable_testing()
add_subdirectory(tests)
