# outflank_fuzzer(NAME target...)
#
# Makes NAME_fuzzer from NAME_fuzzer.cpp, which defines fuzz(). Its first inputs are in corpus/NAME,
# or in folders corpus/NAME-KIND that are fuzzed one by one. Under the preset "fuzz" it is a
# libFuzzer program (see ./fuzz); in any other build it is a test that replays those inputs.
function(outflank_fuzzer name)
    add_executable(${name}_fuzzer ${name}_fuzzer.cpp)
    target_link_libraries(${name}_fuzzer PRIVATE fuzz_main ${ARGN})
    outflank_optimise_lightly(${name}_fuzzer)
    outflank_use_precompiled(${name}_fuzzer standard_headers)
    set_target_properties(${name}_fuzzer PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    file(GLOB inputs CONFIGURE_DEPENDS corpus/${name}/* corpus/${name}-*/*)
    add_test(NAME Fuzz.${name} COMMAND ${name}_fuzzer ${inputs})
    set_tests_properties(Fuzz.${name} PROPERTIES LABELS fuzz)
endfunction()

if(OUTFLANK_SANITIZE MATCHES "fuzzer")
    add_library(fuzz_main OBJECT libfuzzer_entry.cpp)
    target_link_options(fuzz_main INTERFACE -fsanitize=fuzzer)
else()
    add_library(fuzz_main OBJECT replay_main.cpp)
    target_link_libraries(fuzz_main PUBLIC outflank::base)
endif()

outflank_fuzzer(api outflank::api outflank::storage)
outflank_fuzzer(backup outflank::storage)
outflank_fuzzer(escape outflank::tui)
outflank_fuzzer(gate outflank::server)
outflank_fuzzer(gtp outflank::protocols)
outflank_fuzzer(nboard outflank::protocols)
outflank_fuzzer(reader outflank::formats)
outflank_fuzzer(rooms outflank::rooms)
outflank_fuzzer(school outflank::school)
outflank_fuzzer(selfplay outflank::lab)
outflank_fuzzer(stored outflank::storage)
outflank_fuzzer(weights outflank::engine)
