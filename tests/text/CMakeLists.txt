outflank_tests(text outflank::text)
target_compile_definitions(text_tests PRIVATE
                           OUTFLANK_TEMPLATE="${PROJECT_SOURCE_DIR}/assets/words/outflank.pot")
