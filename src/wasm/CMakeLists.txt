add_executable(outflank_wasm bindings.cpp review_parts.cpp)
target_link_libraries(outflank_wasm PRIVATE outflank::api outflank::storage embind)
set_target_properties(outflank_wasm PROPERTIES OUTPUT_NAME outflank SUFFIX .mjs)
target_link_options(outflank_wasm PRIVATE
    --no-entry
    -sENVIRONMENT=worker
    -sMODULARIZE -sEXPORT_ES6
    # The page compiles the module once, and hands it to each worker.
    -sUSE_ES6_IMPORT_META=0 -sINCOMING_MODULE_JS_API=instantiateWasm
    # The content policy allows no eval.
    -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB)

# Only the search needs speed. The rest is better small, since every visitor downloads it, and most
# of its time to compile would go on the same few headers.
foreach(layer text wire formats coach play school library api storage wasm)
    target_compile_options(outflank_${layer} PRIVATE -Os)
endforeach()
target_precompile_headers(outflank_formats PRIVATE
    <algorithm> <chrono> <filesystem> <functional> <map> <mutex> <set> <span> <sstream> <vector>
    <fmt/core.h> <tl/expected.hpp>)
foreach(layer coach play school library api)
    target_precompile_headers(outflank_${layer} REUSE_FROM outflank_formats)
endforeach()
