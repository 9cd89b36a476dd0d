find_package(Boost 1.81 REQUIRED CONFIG)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_library(QRENCODE qrencode REQUIRED)
# It must never use the API, the library or the storage: that is what keeps its owner's games private.
outflank_layer(host USES outflank::rooms
               PRIVATE Boost::headers SQLite::SQLite3 Threads::Threads ${QRENCODE})
outflank_optimise_lightly(outflank_host)
outflank_unite(outflank_host)

# Both as in src/server.
set_source_files_properties(server.cpp PROPERTIES COMPILE_OPTIONS -g0)
if(OUTFLANK_SANITIZE STREQUAL "thread")
    target_compile_definitions(outflank_host PUBLIC BOOST_ASIO_DISABLE_FENCED_BLOCK)
endif()
