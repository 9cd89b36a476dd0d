find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)

outflank_layer(cli USES outflank::engine outflank::formats outflank::wire
               fmt::fmt Threads::Threads
               PRIVATE CLI11::CLI11 EXCEPT commands lab_commands)
outflank_optimise_lightly(outflank_cli)
outflank_unite(outflank_cli)

# Makes a program of the commands in a folder. They register themselves, so they are linked as
# objects: from a library, the linker would leave them out.
function(outflank_program name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${name} ${sources})
    list(TRANSFORM ARGN PREPEND outflank:: OUTPUT_VARIABLE layers)
    target_link_libraries(${name} PRIVATE outflank::cli ${layers})
    outflank_use_precompiled(${name} standard_headers)
    outflank_optimise_lightly(${name})
    outflank_unite(${name})
    # The manual is made from the same objects, with a main of its own.
    set_source_files_properties(${folder}/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

outflank_program(outflank commands formats coach school library api storage server host tui protocols)
outflank_program(outflank-lab lab_commands lab)
