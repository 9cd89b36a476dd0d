find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
outflank_layer(coach USES outflank::engine outflank::formats nlohmann_json::nlohmann_json
               PRIVATE fmt::fmt)
outflank_unite(outflank_coach)
