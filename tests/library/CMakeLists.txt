find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
outflank_tests(library outflank::storage SQLite::SQLite3)
target_compile_definitions(library_tests PRIVATE
                           OUTFLANK_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_executable(library_bench EXCLUDE_FROM_ALL bench/library_bench.cpp)
target_link_libraries(library_bench PRIVATE outflank::storage fmt::fmt)
add_executable(trainer_sample EXCLUDE_FROM_ALL bench/trainer_sample.cpp)
target_link_libraries(trainer_sample PRIVATE outflank::storage fmt::fmt)
