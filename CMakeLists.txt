cmake_minimum_required(VERSION 3.25)
project(outflank VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Play, learn and analyse Othello")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(OUTFLANK_TESTS "Build the tests" ON)
option(OUTFLANK_ENGINE_ONLY "Build just the engine and its checks, which need no libraries" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Precompile.cmake)
include(cmake/Unity.cmake)
include(cmake/Layers.cmake)
include(cmake/Embed.cmake)

# Lowest first: a layer may use only those named before it (docs/architecture.md).
set(layers base text rules wire engine formats coach play rooms school library api storage server host tui protocols lab cli)
if(EMSCRIPTEN)
    include(cmake/Wasm.cmake)
    set(layers base text rules wire engine formats coach play rooms school library api storage wasm)
elseif(OUTFLANK_ENGINE_ONLY)
    set(layers base rules engine)
endif()
foreach(layer IN LISTS layers)
    add_subdirectory(src/${layer})
endforeach()

if(TARGET outflank)
    add_subdirectory(packaging)
endif()

if(OUTFLANK_ENGINE_ONLY)
    add_subdirectory(tests/cpus)
    add_subdirectory(tests/kernels)
elseif(OUTFLANK_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
