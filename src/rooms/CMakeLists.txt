outflank_layer(rooms USES outflank::play outflank::wire)
outflank_optimise_lightly(outflank_rooms)
outflank_unite(outflank_rooms)
