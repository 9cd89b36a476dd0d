find_package(fmt REQUIRED)
outflank_layer(protocols USES outflank::engine outflank::formats PRIVATE fmt::fmt)
outflank_optimise_lightly(outflank_protocols)
outflank_unite(outflank_protocols)
