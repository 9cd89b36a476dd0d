find_package(Boost 1.81 REQUIRED CONFIG)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
outflank_layer(server USES outflank::api PRIVATE Boost::headers fmt::fmt Threads::Threads)
outflank_optimise_lightly(outflank_server)
outflank_unite(outflank_server)

# Beast's templates make far more debugging information than anyone would read.
set_source_files_properties(server.cpp PROPERTIES COMPILE_OPTIONS -g0)

# Asio puts fences round its handlers, which ThreadSanitizer does not model and GCC refuses. The
# handlers are also ordered by Asio's own mutex, which it does see.
if(OUTFLANK_SANITIZE STREQUAL "thread")
    target_compile_definitions(outflank_server PUBLIC BOOST_ASIO_DISABLE_FENCED_BLOCK)
endif()

string(COMPARE NOTEQUAL "${CMAKE_BUILD_TYPE}" Debug wants_page)
option(OUTFLANK_PAGE "Build the page, which needs Node.js, into the program" ${wants_page})
if(NOT OUTFLANK_PAGE)
    outflank_embed(outflank_server FUNCTION embedded_page ROOT ${PROJECT_SOURCE_DIR})
    return()
endif()

set(web ${PROJECT_SOURCE_DIR}/web)
set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
set(source ${CMAKE_CURRENT_BINARY_DIR}/built_page.cpp)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/public/*)
add_custom_command(
    OUTPUT ${source}
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/npm run --silent build -- --logLevel warn --outDir ${page}
    COMMAND ${CMAKE_COMMAND} -D page=${page} -D source=${source}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake
    DEPENDS ${page_sources} ${web}/index.html ${web}/package-lock.json ${web}/vite.config.ts
            ${web}/catalogues.ts
    COMMENT "Building the page"
    VERBATIM)
target_sources(outflank_server PRIVATE ${source})
set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
