find_package(fmt REQUIRED)
outflank_layer(api USES outflank::coach outflank::library outflank::rooms PRIVATE fmt::fmt)
outflank_optimise_lightly(outflank_api)
outflank_unite(outflank_api)
