find_package(tl-expected REQUIRED)
outflank_layer(base USES tl::expected)
outflank_unite(outflank_base)
target_compile_definitions(outflank_base PRIVATE OUTFLANK_VERSION="${PROJECT_VERSION}")

# In the browser the host fetches the assets and hands them over (see assets.hpp).
set(assets "")
if(NOT EMSCRIPTEN)
    file(GLOB_RECURSE assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
    # The translators' template. The coach's English is in coach.pot, so that stays.
    list(FILTER assets EXCLUDE REGEX "/words/outflank\\.pot$")
endif()
outflank_embed(outflank_base FUNCTION embedded_assets ROOT ${PROJECT_SOURCE_DIR}/assets
               FILES ${assets})
