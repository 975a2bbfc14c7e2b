if(WIN32)
  message(NOTICE "Leaving out the dewdrop command: it needs a POSIX system, such as WSL.")
  return()
endif()

# src/ is not on the include path. All that is shared is its buffer/, which common/buffer.h names.
file(GLOB sources CONFIGURE_DEPENDS common/*.c system/*.c)
add_library(app_system STATIC ${sources})
target_compile_definitions(app_system PUBLIC _GNU_SOURCE)
target_include_directories(app_system PUBLIC . ../include)
target_link_libraries(app_system PUBLIC m)

# The part of the checker that runs no program, and so can be tested without one.
file(GLOB pure CONFIGURE_DEPENDS check/text.c check/pool.c check/exercise/*.c check/exercise/*/*.c check/grade/*.c
     check/report/outline.c check/report/student_report.c check/run/transcript.c check/submission/c_tokens.c)
add_library(judging STATIC ${pure})
target_link_libraries(judging PUBLIC app_system)

look_for(POPT popt "the dewdrop command")
look_for(JANSSON jansson "the dewdrop command")
if(NOT POPT_FOUND OR NOT JANSSON_FOUND)
  return()
endif()

# Writes a C file with an array of the files' names and texts, as check/run/embedded.h declares it.
function(embed array)
  set(text "#include \"check/run/embedded.h\"\n#include <stddef.h>\nconst embedded_file ${array}[] = {\n")
  foreach(file ${ARGN})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes ${hex})
    cmake_path(GET file FILENAME name)
    string(APPEND text "{\"${name}\", (const char[]){${bytes} 0}},\n")
  endforeach()
  file(CONFIGURE OUTPUT ${array}.c CONTENT "${text}{NULL, NULL}};\n" @ONLY)
  target_sources(commands PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${array}.c)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS cli/*.c check/*.c check/*/*.c)
list(FILTER sources EXCLUDE REGEX "_(play|draw)\\.c$")
list(REMOVE_ITEM sources ${pure})
add_library(commands OBJECT ${sources})
file(GLOB support CONFIGURE_DEPENDS check/run/support/*)
embed(SUPPORT_FILES ${support})
file(GLOB assets CONFIGURE_DEPENDS check/page/assets/*)
embed(PAGE_FILES ${assets})
foreach(exercise bubbles botanist)
  list(APPEND answers ${PROJECT_SOURCE_DIR}/course/${exercise}/starter.c
       ${PROJECT_SOURCE_DIR}/course/${exercise}/answer.c ${PROJECT_SOURCE_DIR}/classic/${exercise}.c)
endforeach()
embed(COURSE_FILES ${answers})
target_link_libraries(commands PUBLIC judging app_system PkgConfig::POPT PkgConfig::JANSSON Threads::Threads)
# iconv is part of the C library on Linux, and a library of its own on macOS.
find_package(Iconv REQUIRED)
target_link_libraries(commands PUBLIC Iconv::Iconv)

# A part that needs a library of its own. cli/missing_commands.c stands in for it otherwise.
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
add_part(ARCHIVE libarchive "marking zips" check/submission/file_walk.c)
add_part(CAIRO cairo "pictures" picture/*.c cli/*_draw.c)

# libcsv has no pkg-config file.
find_library(CSV csv)
if(CSV)
  target_compile_definitions(commands PRIVATE HAS_CSV)
  target_link_libraries(commands PUBLIC ${CSV})
else()
  message(NOTICE "Leaving out check --roster and --rubric: libcsv is missing. 'make deps' installs it.")
endif()

add_executable(dewdrop)
target_link_libraries(dewdrop PRIVATE commands judging app_system dewdrop_static)

# Never run. The shared library exports only what is public, so a call to anything else fails here.
add_executable(public_calls_only ../src/buffer/buffer.c)
set_target_properties(public_calls_only PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
target_link_libraries(public_calls_only PRIVATE commands judging app_system dewdrop_shared)
