find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
outflank_layer(api USES outflank::coach outflank::library nlohmann_json::nlohmann_json
               PRIVATE fmt::fmt)
outflank_optimise_lightly(outflank_api)
outflank_unite(outflank_api)
