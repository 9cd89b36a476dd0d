outflank_layer(storage USES outflank::library)

if(EMSCRIPTEN)
    # The browser has no files: its host keeps a PagedStore in IndexedDB.
    set_property(TARGET outflank_storage PROPERTY SOURCES memory_store.cpp paged_store.cpp)
else()
    find_package(fmt REQUIRED)
    find_package(SQLite3 REQUIRED)
    target_link_libraries(outflank_storage PRIVATE fmt::fmt SQLite::SQLite3)
endif()
outflank_unite(outflank_storage)
