if(WIN32)
  message(NOTICE "Leaving out the dewdrop command: it needs a POSIX system, such as WSL.")
  return()
endif()

# Nothing here can include a header from src/.
file(GLOB sources CONFIGURE_DEPENDS common/*.c system/*.c)
add_library(app_system STATIC ${sources})
target_compile_definitions(app_system PUBLIC _GNU_SOURCE)
target_include_directories(app_system PUBLIC . ../include)
target_link_libraries(app_system PUBLIC m)

look_for(POPT popt "the dewdrop command")
look_for(JANSSON jansson "the dewdrop command")
if(NOT POPT_FOUND OR NOT JANSSON_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS cli/*.c check/*.c)
list(FILTER sources EXCLUDE REGEX "_(play|draw)\\.c$")
add_library(commands OBJECT ${sources})
target_link_libraries(commands PUBLIC app_system PkgConfig::POPT PkgConfig::JANSSON Threads::Threads)

# A part that needs a library of its own. cli/left_out.c stands in for it otherwise.
macro(add_part name module what)
  look_for(${name} ${module} ${what})
  if(${name}_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    target_sources(commands PRIVATE ${sources})
    target_compile_definitions(commands PRIVATE HAS_${name})
    target_link_libraries(commands PUBLIC PkgConfig::${name})
  endif()
endmacro()

add_part(NCURSES ncursesw "the terminal games" tui/*.c cli/*_play.c)
add_part(ARCHIVE libarchive "marking zips" check/archive.c)
add_part(CAIRO cairo "pictures" picture/*.c cli/*_draw.c)

add_executable(dewdrop)
target_link_libraries(dewdrop PRIVATE commands app_system dewdrop_static)

# Never run. The shared library exports only what is public, so a call to anything else fails here.
add_executable(public_calls_only)
set_target_properties(public_calls_only PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_link_libraries(public_calls_only PRIVATE commands app_system dewdrop_shared)
