find_package(Eigen3 REQUIRED)
find_package(fmt REQUIRED)
find_package(Threads REQUIRED)
outflank_layer(lab USES outflank::engine outflank::protocols outflank::school fmt::fmt
               Threads::Threads PRIVATE Eigen3::Eigen)
outflank_unite(outflank_lab)

# Training is all sums of floats, which vectorise only if they may be reordered.
set_source_files_properties(training/network_model.cpp PROPERTIES
    SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
    "-O3;-fno-math-errno;-fno-trapping-math;-fno-signed-zeros;-fassociative-math;-ffp-contract=fast")
set_source_files_properties(training/conditioner.cpp training/float_network.cpp
                            training/table_model.cpp training/training.cpp PROPERTIES
                            SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O2)
