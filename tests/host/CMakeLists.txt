find_package(Boost 1.81 REQUIRED CONFIG)
outflank_tests(host outflank::host Boost::headers)

# The benchmark and the kill test, which scripts/host-load runs.
add_executable(host_load EXCLUDE_FROM_ALL load/main.cpp)
target_link_libraries(host_load PRIVATE outflank::rooms Boost::headers)
target_compile_options(host_load PRIVATE -g0)
