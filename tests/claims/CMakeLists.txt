# The checker links nothing from src/: all it knows of the coach is the JSON that it is given.
find_package(nlohmann_json REQUIRED)
file(GLOB_RECURSE checker_sources CONFIGURE_DEPENDS checker/*.cpp)
list(FILTER checker_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(claim_checker STATIC ${checker_sources})
target_link_libraries(claim_checker PRIVATE nlohmann_json::nlohmann_json)
outflank_optimise_lightly(claim_checker)
outflank_use_precompiled(claim_checker standard_headers)
outflank_unite(claim_checker)
set_source_files_properties(checker/board.cpp PROPERTIES COMPILE_OPTIONS -O2
                            SKIP_PRECOMPILE_HEADERS ON)

add_executable(check-claims checker/main.cpp)
target_link_libraries(check-claims PRIVATE claim_checker)

outflank_tests(claims claim_checker outflank::api outflank::school outflank::text)
