find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC outflank::rules GTest::gmock GTest::gtest_main rapidcheck)
string(COMPARE NOTEQUAL "${OUTFLANK_SANITIZE}" "" sanitized)
target_compile_definitions(test_support PUBLIC OUTFLANK_SANITIZED=${sanitized})

outflank_precompile(test_headers <fstream> <gmock/gmock.h> <nlohmann/json.hpp>)
target_link_libraries(test_headers PRIVATE GTest::gmock)
target_compile_options(test_headers PRIVATE -O0)

# The suites that start threads, and so are worth building with ThreadSanitizer.
set(threaded_suites api base engine host protocols server)
add_custom_target(threaded_tests)

# These prove data or statistics at length, with code that shorter tests run too. That comes out the
# same in every build, so only those without a sanitizer do it.
set(long_proofs
    Calibration.*
    */Training.ItLearnsFromNothing*
    Lab.TheBenchSignature*
    RealFiles.AllOfWthor*
    RealFiles.EveryFile*
    ShippedPuzzles.InAnEnding*)
set(wanted_tests *)
if(OUTFLANK_SANITIZE)
    list(JOIN long_proofs : wanted_tests)
    string(PREPEND wanted_tests *-)
endif()

# outflank_tests(NAME target...)
#
# Makes the program NAME_tests from the sources in the calling folder. Its tests carry NAME in
# their CTest label.
function(outflank_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
    # Tests take longer to optimise than to run.
    target_compile_options(${name}_tests PRIVATE -O0)
    outflank_use_precompiled(${name}_tests test_headers)
    outflank_unite(${name}_tests)
    set_target_properties(${name}_tests PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    set(label ${name})
    if(name IN_LIST threaded_suites)
        add_dependencies(threaded_tests ${name}_tests)
        set(label ${name}-threaded)
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         TEST_FILTER ${wanted_tests}
                         PROPERTIES LABELS ${label} TIMEOUT 600)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
