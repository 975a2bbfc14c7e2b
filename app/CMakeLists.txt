file(GLOB sources CONFIGURE_DEPENDS system/*.c)
add_library(app_system STATIC ${sources})
target_compile_definitions(app_system PUBLIC _GNU_SOURCE)
target_include_directories(app_system PUBLIC .)
target_link_libraries(app_system PUBLIC dewdrop_static)

look_for(POPT popt "the dewdrop command")
look_for(JANSSON jansson "the dewdrop command")
if(NOT POPT_FOUND OR NOT JANSSON_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
list(FILTER sources EXCLUDE REGEX "_(play|draw)\\.c$")
add_executable(dewdrop ${sources})
target_link_libraries(dewdrop PRIVATE app_system PkgConfig::POPT PkgConfig::JANSSON)

# A part that needs a library of its own. cli/left_out.c stands in for it otherwise.
macro(add_part name module what)
  look_for(${name} ${module} ${what})
  if(${name}_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    target_sources(dewdrop PRIVATE ${sources})
    target_compile_definitions(dewdrop PRIVATE HAS_${name})
    target_link_libraries(dewdrop PRIVATE PkgConfig::${name})
  endif()
endmacro()

add_part(NCURSES ncursesw "the terminal games" tui/*.c cli/*_play.c)
