# A project of its own, which uses the installed library.
cmake_minimum_required(VERSION 3.16)
project(examples C)
find_package(dewdrop 1.0 REQUIRED)

add_executable(solve solve.c)
target_link_libraries(solve PRIVATE dewdrop::dewdrop)

add_executable(forest forest.c)
target_link_libraries(forest PRIVATE dewdrop::static)

add_executable(play play.c)
target_link_libraries(play PRIVATE dewdrop::dewdrop)
