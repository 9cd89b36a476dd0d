# Files that fill in the same templates compile much faster as one. The names in their unnamed
# namespaces must then differ. The debug preset compiles each file alone, for a quick rebuild.
option(OUTFLANK_UNITY "Compile the files of the larger targets in batches" OFF)

function(outflank_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${OUTFLANK_UNITY}
                                               UNITY_BUILD_BATCH_SIZE 13)
endfunction()
