outflank_tests(rooms outflank::rooms)
